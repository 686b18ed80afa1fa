import type { Analysis } from "./document/analysis.js";
import type { Document } from "./document/document.js";
import { checkChoice } from "./document/input-error.js";
import { TABLE_COLUMNS } from "./formats/table-columns.js";

export interface WriteOptions {
  /** The document that was parsed, when there is one. It gives `rs4` its tokens, and `html` its role matrix. */
  readonly document?: Document;
  /** For `json`: the unit of its offsets. Default: `utf16`, as JavaScript counts. */
  readonly offsets?: "utf16" | "codepoints";
  /** For `rs3` and `rs4`: the grammar folder that describes the relation set, if that is not a built-in one. */
  readonly grammar?: string;
  /** For `tree`: the columns to fill, and whether to use colour. */
  readonly width?: number;
  readonly colour?: boolean;
}

interface Writer {
  readonly ending: string;
  /** Each writer loads when first used, so that a call pays only for its own. */
  readonly load: () => Promise<(analysis: Analysis, options: WriteOptions) => string | Promise<string>>;
  readonly header?: string;
  readonly oneDocument?: true;
  readonly showsCues?: true;
}

const WRITERS = {
  tree: { ending: "tree.txt", load: async () => (await import("./rendering/terminal.js")).drawTree },
  json: { ending: "json", load: async () => (await import("./formats/json.js")).writeJson },
  dis: { ending: "dis", load: async () => (await import("./formats/dis.js")).writeDis },
  rs3: { ending: "rs3", oneDocument: true, load: async () => (await import("./formats/rs3-writer.js")).writeRs3 },
  rs4: {
    ending: "rs4",
    oneDocument: true,
    showsCues: true,
    load: async () => (await import("./formats/rs3-writer.js")).writeRs4,
  },
  rsd: { ending: "rsd", oneDocument: true, load: async () => (await import("./formats/rsd-writer.js")).writeRsd },
  table: {
    ending: "tsv",
    header: `${TABLE_COLUMNS.join("\t")}\n`,
    showsCues: true,
    load: async () => (await import("./formats/table.js")).writeTable,
  },
  svg: { ending: "svg", oneDocument: true, load: async () => (await import("./rendering/svg.js")).writeSvg },
  html: {
    ending: "html",
    oneDocument: true,
    showsCues: true,
    load: async () => (await import("./write-page.js")).writePage,
  },
} satisfies Record<string, Writer>;

export type OutputFormat = keyof typeof WRITERS;
export const OUTPUT_FORMATS = Object.keys(WRITERS) as readonly OutputFormat[];

function writerOf(format: OutputFormat): Writer {
  checkChoice("format", String(format), OUTPUT_FORMATS);
  return WRITERS[format];
}

export function endingOf(format: OutputFormat): string {
  return writerOf(format).ending;
}

/** What stands once at the top of a file or a stream, before what `writeAnalysis` gives for each document. */
export function headerOf(format: OutputFormat): string {
  return writerOf(format).header ?? "";
}

/** Whether two documents in a row would make a file that its readers refuse. */
export function holdsOneDocument(format: OutputFormat): boolean {
  return writerOf(format).oneDocument ?? false;
}

/** Whether the format has a place for cues, so that a document should be parsed with `explain` for it. */
export function needsExplanations(format: OutputFormat): boolean {
  return writerOf(format).showsCues ?? false;
}

export async function writeAnalysis(
  analysis: Analysis,
  format: OutputFormat,
  options: WriteOptions = {},
): Promise<string> {
  checkChoice("offsets", options.offsets, ["utf16", "codepoints"]);
  return (await writerOf(format).load())(analysis, options);
}
