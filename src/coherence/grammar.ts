import { resolve } from "node:path";
import { InputError } from "../document/input-error.js";
import type { Place } from "../document/input-error.js";
import { findRelation } from "../document/relation-set.js";
import type { RelationSets } from "../document/relation-set.js";
import { BUILT_IN_GRAMMAR, grammarFile, readTable } from "../formats/grammar-files.js";
import { loadRelationSets } from "../formats/relation-sets.js";

const PDTB_CLASSES = ["Temp", "Cont", "Comp", "Exp"] as const;
/** The PDTB's level-1 senses: Temporal, Contingency, Comparison and Expansion. */
export type PdtbClass = (typeof PDTB_CLASSES)[number];

const PLACEMENTS = ["opener", "adverbial", "subordinator", "preposition"] as const;
export type Placement = (typeof PLACEMENTS)[number];

export interface Connective {
  readonly words: readonly string[];
  readonly placement: Placement;
  /** The usual one first. */
  readonly classes: readonly PdtbClass[];
}

/** What an RST relation is in the PDTB; undefined where the PDTB would see no relation. */
export interface PdtbClasses {
  readonly insideSentence?: PdtbClass;
  /** Whether the class inside a sentence holds only where there is a connective. */
  readonly needsConnective?: boolean;
  readonly betweenSentences?: PdtbClass;
}

/** The tables of `grammars/coherence`. */
export interface CoherenceGrammar {
  readonly relationSets: RelationSets;
  /** By relation set, and then by relation. */
  readonly pdtbClasses: ReadonlyMap<string, ReadonlyMap<string, PdtbClasses>>;
  /** By first word, longest first. */
  readonly connectives: ReadonlyMap<string, readonly Connective[]>;
  readonly closedClass: ReadonlySet<string>;
}

const NO_CLASS = "-";

const loaded = new Map<string, CoherenceGrammar>();

/** Reads the tables, once for each grammar. A file in the user's grammar folder replaces the built-in one. */
export function loadCoherenceGrammar(grammarDir?: string): CoherenceGrammar {
  const key = resolve(grammarDir ?? BUILT_IN_GRAMMAR);
  const grammar = loaded.get(key) ?? readGrammar(grammarDir);
  loaded.set(key, grammar);
  return grammar;
}

function readGrammar(grammarDir?: string): CoherenceGrammar {
  const file = (name: string): string => grammarFile(`coherence/${name}.txt`, grammarDir);
  const relationSets = loadRelationSets(grammarDir);
  return {
    relationSets,
    pdtbClasses: readPdtbClasses(file("pdtb-classes"), relationSets),
    connectives: readConnectives(file("connectives")),
    closedClass: new Set(readTable(file("closed-class")).flatMap(({ cells }) => cells.flatMap(wordsOf))),
  };
}

function readPdtbClasses(file: string, sets: RelationSets): CoherenceGrammar["pdtbClasses"] {
  const table = new Map<string, Map<string, PdtbClasses>>();
  for (const { line, cells } of readTable(file)) {
    const place = { file, line };
    if (cells.length !== 4) {
      throw new InputError(
        `write a relation set, a relation and two classes (or ${NO_CLASS}), two spaces apart.`,
        place,
      );
    }
    const [set, label, ...classes] = cells;
    // A built-in row may name a relation that the user's replacement of its set has dropped.
    const relation = sets.names.includes(set) ? findRelation(sets.get(set), label) : undefined;
    if (!relation && file.startsWith(BUILT_IN_GRAMMAR)) continue;
    if (!relation)
      throw new InputError(`there is no relation "${label}" in a set "${set}". See "rhetor relations".`, place);
    const [insideSentence, betweenSentences] = classes.map((name, index) =>
      name === NO_CLASS ? undefined : oneOf(PDTB_CLASSES, index === 0 ? name.replace(/\?$/, "") : name, place),
    );
    const rows = table.get(set) ?? new Map<string, PdtbClasses>();
    table.set(
      set,
      rows.set(relation.name, { insideSentence, needsConnective: classes[0].endsWith("?"), betweenSentences }),
    );
  }
  return table;
}

function readConnectives(file: string): CoherenceGrammar["connectives"] {
  const connectives = readTable(file).map(({ line, cells }): Connective => {
    const place = { file, line };
    if (cells.length !== 3) {
      throw new InputError("write a connective, its placement and its classes, two spaces apart.", place);
    }
    return {
      words: wordsOf(cells[0]),
      placement: oneOf(PLACEMENTS, cells[1], place),
      classes: cells[2].split(" ").map((name) => oneOf(PDTB_CLASSES, name, place)),
    };
  });
  const byFirstWord = new Map<string, Connective[]>();
  for (const connective of connectives.sort((a, b) => b.words.length - a.words.length)) {
    byFirstWord.set(connective.words[0], [...(byFirstWord.get(connective.words[0]) ?? []), connective]);
  }
  return byFirstWord;
}

function wordsOf(cell: string): string[] {
  return cell.toLowerCase().split(" ");
}

function oneOf<T extends string>(choices: readonly T[], name: string, place: Place): T {
  const choice = choices.find((candidate) => candidate === name);
  if (choice) return choice;
  throw new InputError(`"${name}" is not known here. Use one of ${choices.join(", ")}.`, place);
}
