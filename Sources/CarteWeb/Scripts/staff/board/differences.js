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
 * Lists what was removed, each with a minus, and then what was added, each with a plus.
 * @type {(old: string[], present: string[]) => string[]}
 */
export const differencesBetween = (old, present) => [
  ...missingFrom(old, present).map((fact) => `− ${fact}`),
  ...missingFrom(present, old).map((fact) => `+ ${fact}`),
];

/**
 * The text of each line without its note. Notes are the customer's words, and are not stored twice.
 * @type {(lines: {name: string, details?: string}[]) => string[]}
 */
export const dishTexts = (lines) =>
  lines.map(({ name, details }) => [name, details].filter(Boolean).join(" · "));
