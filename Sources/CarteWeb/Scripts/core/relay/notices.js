// A notice is what staff have set on the board: a pause, a longer wait, and what is sold out.

/** @type {(id: string) => string} */
export const dishSetting = (id) => `dish/${id}`;

/**
 * The name of the setting that marks a choice as sold out. A choice is sold out wherever it is
 * offered, but a size only for its own dish.
 * @type {(product: Product, group: Group, choice: Choice) => string}
 */
export function choiceSetting(product, group, choice) {
  if (group.listsDishes) return dishSetting(choice.id);
  const name = `choice/${group.id}/${choice.id}`;
  return product.sizedBy === group.id ? `${name}/${product.id}` : name;
}

/** @type {(settings: NoticeSettings, name: string) => number} */
export const settingIn = (settings, name) => settings[name]?.[0] ?? 0;

/**
 * Merges settings by keeping the latest value of each, so a repeated notice changes nothing.
 * @type {(all: NoticeSettings[]) => NoticeSettings}
 */
export function mergedSettings(all) {
  /** @type {NoticeSettings} */
  const merged = {};
  for (const [name, [value, stamp]] of all.flatMap((settings) => Object.entries(settings))) {
    const [knownValue, knownStamp] = merged[name] ?? [0, -1];
    if ((stamp - knownStamp || value - knownValue) > 0) merged[name] = [value, stamp];
  }
  return merged;
}

/** @type {(notices: KitchenNotice[], now: number) => NoticeSettings} */
export const settingsInForce = (notices, now) =>
  mergedSettings(notices.filter(({ until }) => until > now).map(({ settings }) => settings));

/**
 * A key for comparing settings. It is equal for settings that have the same effect.
 * @type {(settings: NoticeSettings) => string}
 */
export const effectOf = (settings) =>
  Object.entries(settings)
    .flatMap(([name, [value]]) => (value ? [`${name}=${value}`] : []))
    .sort()
    .join();

/**
 * Removes the sold-out settings of some dishes. A customer who changes an accepted order can then
 * keep its dishes.
 * @type {(settings: NoticeSettings, dishes: string[]) => NoticeSettings}
 */
export function withDishesInStock(settings, dishes) {
  const spared = dishes.map(dishSetting);
  return Object.fromEntries(Object.entries(settings).filter(([name]) => !spared.includes(name)));
}

/**
 * Marks a product and its choices as sold out where the settings say so. Returns the same object if
 * nothing changes.
 * @type {(product: Product, settings: NoticeSettings) => Product}
 */
function inStock(product, settings) {
  const groups = product.groups.map((group) => {
    /** @param {Choice} choice */
    const isGone = (choice) => settingIn(settings, choiceSetting(product, group, choice));
    if (!group.choices.some(isGone)) return group;
    const choices = group.choices.map((choice) =>
      isGone(choice) ? /** @type {Choice} */ ({ ...choice, soldOut: true }) : choice,
    );
    return { ...group, choices };
  });
  const changed = groups.filter((group) => !product.groups.includes(group));
  const lacksAnswer = changed.some(
    ({ min, when, choices }) => min && !when && choices.every(({ soldOut }) => soldOut),
  );
  if (lacksAnswer || settingIn(settings, dishSetting(product.id)))
    return { ...product, groups, soldOut: true };
  return changed.length ? { ...product, groups } : product;
}

/**
 * The published menu with the kitchen's pause, longer wait and sold-out dishes applied.
 * @type {(published: Catalog, settings: NoticeSettings) => Catalog}
 */
export function catalogUnder(published, settings) {
  const { shop, say } = published;
  const wait = settingIn(settings, "wait");
  const ordering = { ...shop.ordering };
  const { pickup, delivery } = ordering;
  if (pickup) ordering.pickup = { ...pickup, leadMinutes: pickup.leadMinutes + wait };
  if (delivery) ordering.delivery = { ...delivery, leadMinutes: delivery.leadMinutes + wait };
  if (settingIn(settings, "pause")) ordering.paused ??= say("We are not taking orders right now.");
  return {
    ...published,
    shop: { ...shop, ordering },
    product(id, mode) {
      const product = published.product(id, mode);
      return product && inStock(product, settings);
    },
  };
}
