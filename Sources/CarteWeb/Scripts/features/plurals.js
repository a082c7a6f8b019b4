// The wording that fits a number, in a language that has several. The port of `Plural` in Swift.
import { features } from "../core/features.js";

features.plural = (translation, count) => {
  const [, language, list] = translation.match(/^\[(\w+)\](.*\|other=.*)/) ?? [];
  if (!list) return translation;
  const wordings = list.split("|");
  const wanted = `${new Intl.PluralRules(language).select(Number(count ?? 0))}=`;
  const wording = wordings.find((one) => one.startsWith(wanted)) ?? wordings[wordings.length - 1];
  return wording.slice(wording.indexOf("=") + 1);
};
