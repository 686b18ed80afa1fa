import { InputError } from "../document/input-error.js";
import { readLines } from "../formats/grammar-files.js";
import { wordsOf } from "../syntax/pattern-words.js";
import type { WordLists } from "../syntax/pattern-words.js";

/** Reads `words.txt`: a line `@name` opens a list, and the lines after it hold its words. */
export function readWordLists(file: string): WordLists {
  const lists = new Map<string, Set<string>>();
  let list: Set<string> | undefined;
  for (const { line, text } of readLines(file)) {
    for (const word of text.split(/\s+/)) {
      if (/^@./.test(word)) lists.set(word.slice(1), (list = lists.get(word.slice(1)) ?? new Set()));
      else if (!list) throw new InputError("a word list starts with its name, as in @reporting.", { file, line });
      else for (const form of wordsOf(word, lists)) list.add(form);
    }
  }
  return lists;
}
