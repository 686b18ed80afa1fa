import { describe, placeAt } from "../document/input-error.js";
import type { Warn } from "../document/input-error.js";

const QUOTED_CELL = /\t"[^"\t\r\n]*""(?=[^\t\r\n]*"\t)/;

/** CoNLL-U and `.rsd` have no quoting. A spreadsheet adds its own, which cannot be told from the text's for certain. */
export function warnOfQuotedCells(source: string, warn?: Warn, firstLine: number = 1): void {
  const at = source.search(QUOTED_CELL);
  if (at < 0) return;
  const line = firstLine - 1 + (placeAt(source, at).line ?? 1);
  const problem = "this cell has doubled quotation marks, as a spreadsheet writes them. They are read as they stand.";
  warn?.(describe(`${problem} Save the file without quoting.`, { line }));
}
