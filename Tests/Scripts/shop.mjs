// A small shop in the shape of the price files, for tests that need no build.
import { openCatalog } from "../../Sources/CarteWeb/Scripts/core/rules/catalog.js";

export const daily = (...spans) => ({ week: Array(7).fill(spans), dates: {} });

/** An instant on a Friday, by the shop's clock. */
export const at = (clock) => Date.parse(`2026-03-13T${clock}Z`);

export const line = (item, quantity = 1) => ({ item, quantity, note: "", choices: [] });

const item = (id, price, more) => ({
  id,
  name: id,
  price,
  taxes: [],
  groups: [],
  min: 1,
  max: 99,
  ...more,
});

const field = (id, answer, modes) => ({
  id,
  label: id,
  missing: `No ${id}.`,
  part: "contact",
  answer,
  modes,
});

export const FIELDS = [
  field("name", "text", ["pickup", "delivery"]),
  field("phone", "phone", ["pickup", "delivery"]),
  field("street", "text", ["delivery"]),
  field("city", "text", ["delivery"]),
  field("postcode", "code", ["delivery"]),
];

const MONEY = {
  code: "USD",
  decimals: 2,
  point: ".",
  separator: ",",
  upperGroupSize: 3,
  shortestGrouped: 4,
  digits: "0123456789",
  positive: ["$", ""],
  negative: ["-$", ""],
};

export function catalogWith({ ordering, friesPrice = 250, pricing } = {}) {
  const shop = {
    language: "en",
    pieces: 1,
    phrases: [],
    fields: FIELDS,
    timeZone: "UTC",
    hours: daily([480, 1260]),
    money: MONEY,
    pricing: { taxes: [], rounding: "halfUp", ...pricing },
    ordering: {
      modes: ["pickup", "delivery", "table"],
      pickup: { leadMinutes: 15 },
      delivery: { leadMinutes: 45, fee: 0, taxes: [], postcodes: [] },
      table: { count: 8 },
      tips: [],
      ...ordering,
    },
  };
  const piece = {
    items: [
      item("fries", friesPrice, { taxes: ["food"] }),
      item("porridge", 400, { serving: 0 }),
      item("cola", 195, { taxes: ["drink"] }),
    ],
    groups: [],
    servings: [{ label: "Served 8:00–11:00", hours: daily([480, 660]) }],
  };
  return openCatalog(shop, () => Promise.reject(), new Map([["0", piece]]));
}

/** Gives whole numbers below a count, the same ones for the same seed. */
export function dice(seed) {
  let state = seed;
  return (count) => {
    state = (Math.imul(state, 1103515245) + 12345) >>> 0;
    return (state >>> 16) % count;
  };
}
