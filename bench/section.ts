import type { BenchDocument, Corpus } from "./corpus.js";
import type { Table } from "./table.js";

export interface Setting {
  readonly corpora: readonly Corpus[];
  /** Those of all the corpora, in order. */
  readonly documents: readonly BenchDocument[];
  /** The length of the large input. Other large sizes follow it. */
  readonly words: number;
  readonly yardstick?: string;
  /** A folder that is removed after the run. */
  readonly scratch: string;
}

/** Gives each table as soon as it is measured. */
export type Section = (setting: Setting) => AsyncIterable<Table>;
