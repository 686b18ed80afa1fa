import { InputError } from "../document/input-error.js";
import { normalWord } from "./words.js";

export type WordLists = ReadonlyMap<string, ReadonlySet<string>>;

/** The forms that a word in a grammar stands for: itself, the inflections of `ask+`, or the members of an `@list`. */
export function wordsOf(value: string, lists: WordLists): string[] {
  if (!/^@./.test(value)) return /.\+$/.test(value) ? inflections(normalWord(value.slice(0, -1))) : [normalWord(value)];
  const list = lists.get(value.slice(1));
  if (!list) throw new InputError(`there is no word list ${value}. Add it to words.txt, or correct its name.`);
  return [...list];
}

/** Stress decides whether a consonant doubles, so both spellings are given: one that English lacks does no harm. */
function inflections(base: string): string[] {
  if (base === "be") return [base, "being"];
  if (base.endsWith("ie")) return [base, `${base}s`, `${base}d`, `${base.slice(0, -2)}ying`];
  if (base.endsWith("e")) return [base, `${base}s`, `${base}d`, `${base}ing`, `${base.slice(0, -1)}ing`];
  if (/[^aeiou]y$/.test(base)) return [base, `${base.slice(0, -1)}ies`, `${base.slice(0, -1)}ied`, `${base}ing`];
  const doubled = /(?:[^aeiou]|qu)[aeiou][bdglmnprt]$/.test(base) ? [base + base.slice(-1)] : [];
  const plurals = base.endsWith("o") ? ["s", "es"] : /(?:[sxz]|[cs]h)$/.test(base) ? ["es"] : ["s"];
  return [
    base,
    ...plurals.map((ending) => base + ending),
    ...[base, ...doubled].flatMap((stem) => [`${stem}ed`, `${stem}ing`]),
  ];
}
