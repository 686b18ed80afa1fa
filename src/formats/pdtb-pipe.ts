/** The pipe files of the Penn Discourse Treebank: one relation a line, with offsets into a raw text. */
import type { TextSpan } from "../document/document.js";
import { InputError } from "../document/input-error.js";

/** Its spans count the characters of the raw text. */
export interface PipeRelation {
  readonly line: number;
  /** `Explicit`, `Implicit`, `AltLex`, `EntRel` and so on. */
  readonly type: string;
  /** The first one, as in `Contingency.Cause.Result`. It may be empty. */
  readonly sense: string;
  /** Of an explicit relation: where its connective stands, and its head word or phrase. */
  readonly connective: readonly TextSpan[];
  readonly connectiveHead: string;
  readonly arg1: readonly TextSpan[];
  readonly arg2: readonly TextSpan[];
}

type Columns = Readonly<Record<"connective" | "head" | "sense" | "arg1" | "arg2", number>>;

/** By the number of columns: the PDTB 3, and the PDTB 2. */
const LAYOUTS: ReadonlyMap<number, Columns> = new Map([
  [34, { connective: 1, head: 7, sense: 8, arg1: 14, arg2: 20 }],
  [48, { connective: 3, head: 8, sense: 11, arg1: 22, arg2: 32 }],
]);
const TYPES = ["Explicit", "Implicit", "AltLex", "AltLexC", "EntRel", "NoRel", "Hypophora"];

export function readPipe(source: string): PipeRelation[] {
  return source.split(/\r\n?|\n/).flatMap((row, index): PipeRelation[] => {
    const line = index + 1;
    if (row.trim() === "") return [];
    const cells = row.split("|").map((cell) => cell.trim());
    const columns = LAYOUTS.get(cells.length);
    if (!columns) {
      throw new InputError(`this has ${cells.length} columns. A PDTB pipe file has 34 (version 3) or 48 (version 2).`, {
        line,
      });
    }
    const [type] = cells;
    if (!TYPES.includes(type))
      throw new InputError(`"${type}" is no type of relation. Use ${TYPES.join(", ")}.`, { line });
    const spans = (column: number): TextSpan[] => cells[column].split(";").map((span) => readSpan(span, column, line));
    // A few explicit relations of GDTB have no span for their connective.
    const isExplicit = type === "Explicit" && cells[columns.connective] !== "";
    return [
      {
        line,
        type,
        sense: cells[columns.sense],
        connective: isExplicit ? spans(columns.connective) : [],
        connectiveHead: isExplicit ? cells[columns.head] : "",
        arg1: spans(columns.arg1),
        arg2: spans(columns.arg2),
      },
    ];
  });
}

function readSpan(span: string, column: number, line: number): TextSpan {
  const [, start, end] = (/^(\d+)\.\.(\d+)$/.exec(span) ?? []).map(Number);
  if (start <= end) return { start, end };
  throw new InputError(`column ${column + 1} has "${span}" where a span should be, as in 12..30;41..55.`, { line });
}
