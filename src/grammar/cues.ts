import type { Token } from "../document/document.js";
import { readTable } from "../formats/grammar-files.js";
import { wordsOf } from "../syntax/pattern-words.js";
import type { WordLists } from "../syntax/pattern-words.js";
import { atLine, expectColumns, oneOf, parseSignal } from "./signal.js";
import type { Signal } from "./signal.js";

const COLUMNS = ["phrase", "relation", "role", "position", "links", "scope", "score"];
const POSITIONS = ["start", "anywhere", "subject", "verb"] as const;
const LINKS = ["back", "ahead", "either"] as const;
const SCOPES = ["phrase", "clause", "sentence", "paragraph"] as const;

/** The widest kind of span that a cue relates. A `phrase` cue is strong: it makes a unit of a noun phrase. */
export type Scope = (typeof SCOPES)[number];

export interface CueEntry extends Signal {
  /** As the lexicon spells it. */
  readonly phrase: string;
  /** The forms that each of its words may take. */
  readonly words: readonly ReadonlySet<string>[];
  /** `subject` makes an NP cue, and `verb` a VP cue. */
  readonly position: (typeof POSITIONS)[number];
  /** Whether the other span of the relation comes before or after the cue's own. */
  readonly links: (typeof LINKS)[number];
  readonly scopes: readonly Scope[];
}

/** The entries by first word, longest phrase first. */
export type CueLexicon = ReadonlyMap<string, readonly CueEntry[]>;

export function readCues(file: string, lists: WordLists): CueLexicon {
  const lexicon = new Map<string, CueEntry[]>();
  for (const { line, cells } of readTable(file)) {
    const entry = atLine(file, line, (): CueEntry => {
      expectColumns(cells, COLUMNS);
      const [phrase, relation, role, position, links, scopes, score] = cells;
      return {
        phrase,
        words: phrase.split(" ").map((word) => new Set(wordsOf(word, lists))),
        position: oneOf(position, POSITIONS, "position"),
        links: oneOf(links, LINKS, "direction"),
        scopes: scopes.split(",").map((scope) => oneOf(scope.trim(), SCOPES, "scope")),
        ...parseSignal(relation, role, score),
      };
    });
    for (const word of entry.words[0]) lexicon.set(word, [...(lexicon.get(word) ?? []), entry]);
  }
  for (const entries of lexicon.values()) entries.sort((a, b) => b.words.length - a.words.length);
  return lexicon;
}

const NONE: readonly CueEntry[] = [];

/** The entries for the longest phrase that starts at a token and ends by `endToken`. */
export function cuesAt(
  lexicon: CueLexicon,
  tokens: readonly Token[],
  at: number,
  endToken: number,
): readonly CueEntry[] {
  const entries = lexicon.get(tokens[at].word);
  if (!entries) return NONE;
  const found: CueEntry[] = [];
  for (const entry of entries) {
    const { words } = entry;
    if (found.length > 0 && words.length < found[0].words.length) break;
    let matched = at + words.length <= endToken;
    for (let i = 1; matched && i < words.length; i++) matched = words[i].has(tokens[at + i].word);
    if (matched) found.push(entry);
  }
  return found;
}
