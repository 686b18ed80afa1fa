import { InputError } from "../document/input-error.js";
import { readLines } from "../formats/grammar-files.js";
import type { WordLists } from "../syntax/pattern-conditions.js";
import { normalWord } from "../syntax/words.js";

/** Reads `words.txt`: a line `@name` opens a list, and the lines after it hold its words. */
export function readWordLists(file: string): WordLists {
  const lists = new Map<string, Set<string>>();
  let list: Set<string> | undefined;
  for (const { line, text } of readLines(file)) {
    for (const word of text.split(/\s+/)) {
      if (/^@./.test(word)) lists.set(word.slice(1), (list = lists.get(word.slice(1)) ?? new Set()));
      else if (!list) throw new InputError("a word list starts with its name, as in @reporting.", { file, line });
      else for (const form of inflections(normalWord(word))) list.add(form);
    }
  }
  return lists;
}

/** `ask+` stands for the word and its regular inflections. Spellings that English lacks do no harm. */
export function inflections(word: string): string[] {
  if (!/.\+$/.test(word)) return [word];
  const base = word.slice(0, -1);
  if (base.endsWith("e")) return [base, `${base}s`, `${base}d`, `${base}ing`, `${base.slice(0, -1)}ing`];
  if (/[^aeiou]y$/.test(base)) return [base, `${base.slice(0, -1)}ies`, `${base.slice(0, -1)}ied`, `${base}ing`];
  const doubled = /[^aeiou][aeiou][bdglmnprt]$/.test(base) ? [base + base.slice(-1)] : [];
  return [
    base,
    base + (/(?:[sxzo]|[cs]h)$/.test(base) ? "es" : "s"),
    ...[base, ...doubled].flatMap((stem) => [`${stem}ed`, `${stem}ing`]),
  ];
}
