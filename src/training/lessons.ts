/** Reads a corpus into what the trainers learn from. */
import type { Analysis } from "../document/analysis.js";
import { describe, InputError, inFile } from "../document/input-error.js";
import type { Warn } from "../document/input-error.js";
import type { Progress } from "../document/progress.js";
import { corpusSplits, findCorpus } from "../formats/corpus.js";
import type { CorpusEntry } from "../formats/corpus.js";
import type { Grammar } from "../grammar/grammar.js";
import { gatherEvidence } from "../parsing/discourse.js";
import { goldJoins } from "../parsing/learned/oracle.js";
import { outlineOf } from "../parsing/learned/outline.js";
import type { Lesson } from "../parsing/learned/pair-examples.js";
import { readCorpusEntry } from "../read-corpus.js";
import { givenSegments } from "../segmentation/given-edus.js";
import { grammarSplitter } from "../segmentation/segmenter.js";
import type { Segmentation } from "../segmentation/segmenter.js";

export interface CorpusLesson extends Lesson {
  readonly gold: Analysis;
  readonly segmentation: Segmentation;
}

export interface LessonOptions {
  /** The folder of the syntax trees, if they are not beside the gold trees. */
  readonly syntax?: string;
  /** A corpus to report and calibrate on. Default: the corpus's `dev` split, or else a tenth of it, held out. */
  readonly dev?: string;
  readonly encoding?: string;
  readonly warn?: Warn;
  readonly progress?: Progress;
  /** If given, a document that cannot be read is reported here and left out. Otherwise its error is thrown. */
  readonly fail?: (error: unknown) => void;
}

/** One document in this many is held out, where there is no development set. */
const HELD_OUT = 10;

/** A test split is never read. */
export function findParts(corpus: string, { syntax, dev }: LessonOptions): Record<"train" | "dev", CorpusEntry[]> {
  const splits = corpusSplits(corpus);
  const train = findCorpus(corpus, { syntax, split: splits.length > 0 ? "train" : undefined });
  if (dev !== undefined)
    return { train, dev: findCorpus(dev, { syntax, split: corpusSplits(dev).length > 0 ? "dev" : undefined }) };
  if (splits.includes("dev")) return { train, dev: findCorpus(corpus, { syntax, split: "dev" }) };
  const isHeldOut = (i: number): boolean => i % HELD_OUT === HELD_OUT / 2;
  return { train: train.filter((_, i) => !isHeldOut(i)), dev: train.filter((_, i) => isHeldOut(i)) };
}

export async function readLessons(
  entries: readonly CorpusEntry[],
  grammar: Grammar,
  stage: string,
  options: LessonOptions & { readonly from?: "text" },
): Promise<CorpusLesson[]> {
  const split = grammarSplitter(grammar);
  const lessons: CorpusLesson[] = [];
  for (const [done, entry] of entries.entries()) {
    try {
      const { gold, document } = await readCorpusEntry(entry, options);
      if (document) {
        const segments = inFile(entry.treeFile, () =>
          givenSegments(
            document,
            gold.edus.map(({ text }) => text),
          ),
        );
        const segmentation = { document, segments, splits: document.sentences.map(split) };
        const discourse = gatherEvidence(segmentation, grammar);
        const joins = goldJoins(gold.trees[0], discourse.levels);
        lessons.push({ gold, segmentation, discourse, outline: outlineOf(discourse), joins });
      } else {
        options.warn?.(describe("left out: its words are withheld.", { file: entry.treeFile }));
      }
    } catch (error) {
      if (!options.fail || !(error instanceof InputError)) throw error;
      options.fail(error);
    }
    options.progress?.(stage, done + 1, entries.length);
  }
  return lessons;
}
