/** @type {(facts: string[], others: string[]) => string[]} */
function missingFrom(facts, others) {
  const rest = [...others];
  return facts.filter((fact) => {
    const position = rest.indexOf(fact);
    if (position >= 0) rest.splice(position, 1);
    return fact && position < 0;
  });
}

/**
 * What has gone, each with a minus, and then what has come, each with a plus.
 * @type {(old: string[], present: string[]) => string[]}
 */
export const differencesBetween = (old, present) => [
  ...missingFrom(old, present).map((fact) => `− ${fact}`),
  ...missingFrom(present, old).map((fact) => `+ ${fact}`),
];

/**
 * Lines without their notes, which are the customer's words and are not kept a second time.
 * @type {(lines: {name: string, details?: string}[]) => string[]}
 */
export const dishTexts = (lines) =>
  lines.map(({ name, details }) => [name, details].filter(Boolean).join(" · "));
