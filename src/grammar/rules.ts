import { InputError } from "../document/input-error.js";
import { readLines } from "../formats/grammar-files.js";
import type { WordLists } from "../syntax/pattern-words.js";
import { compilePattern } from "../syntax/pattern-notation.js";
import type { Pattern } from "../syntax/pattern.js";
import { atLine, oneOf, parseSignal } from "./signal.js";
import type { Signal } from "./signal.js";

export interface Rule {
  readonly name: string;
  readonly line: number;
  /** Alternatives: any one may match. */
  readonly patterns: readonly Pattern[];
  /** The initial relation of the unit that the rule splits off. A rule without one keeps the unit in its clause. */
  readonly signal?: Signal;
  /** Penn trees with a `|` at each boundary. */
  readonly examples: readonly string[];
}

interface Draft {
  readonly name: string;
  readonly line: number;
  readonly splits: boolean;
  readonly patterns: Pattern[];
  readonly examples: string[];
  signal?: Signal;
}

const KEYWORDS = ["split", "keep", "match", "relation", "example"] as const;

/** Reads `segmentation.rules`. A line that starts with a bracket or `|` continues the example above it. */
export function readRules(file: string, lists: WordLists): Rule[] {
  const drafts: Draft[] = [];
  let inExample = false;
  for (const { line, text } of readLines(file)) {
    atLine(file, line, () => {
      const rule = drafts.at(-1);
      if (/^[(|]/.test(text)) {
        if (!rule || !inExample) throw new InputError('only an example runs over lines. Keep a "match" on one line.');
        rule.examples[rule.examples.length - 1] += ` ${text}`;
        return;
      }
      const [word, ...rest] = text.split(/\s+/);
      const keyword = oneOf(word, KEYWORDS, "keyword");
      inExample = keyword === "example";
      if (keyword === "split" || keyword === "keep") {
        if (rest.length !== 1)
          throw new InputError(`give the rule a one-word name, as in "${keyword} relative-clause".`);
        if (drafts.some(({ name }) => name === rest[0]))
          throw new InputError(`there is already a rule ${rest[0]}. Give this one another name.`);
        drafts.push({ name: rest[0], line, splits: keyword === "split", patterns: [], examples: [] });
      } else if (!rule) {
        throw new InputError('a rule opens with "split NAME" or "keep NAME".');
      } else if (keyword === "match") {
        rule.patterns.push(compilePattern(rest.join(" "), lists));
      } else if (keyword === "example") {
        rule.examples.push(rest.join(" "));
      } else if (rest.length === 3 && rule.splits && !rule.signal) {
        rule.signal = parseSignal(rest[0], rest[1], rest[2]);
      } else {
        throw new InputError('a split rule has one relation, as in "relation purpose satellite 80"; a keep rule none.');
      }
    });
  }
  for (const { name, line, splits, patterns, signal } of drafts) {
    const missing = patterns.length === 0 ? "match" : splits && !signal ? "relation" : undefined;
    if (missing) throw new InputError(`the rule ${name} needs a "${missing}" line.`, { file, line });
  }
  return drafts;
}
