import type { Analysis } from "./document/analysis.js";

export interface WriteOptions {
  /** For `json`: the unit of its offsets. Default: `utf16`, as JavaScript counts. */
  readonly offsets?: "utf16" | "codepoints";
  /** For `tree`: the columns to fill, and whether to use colour. */
  readonly width?: number;
  readonly colour?: boolean;
}

interface Writer {
  readonly ending: string;
  /** Each writer loads when first used, so that a call pays only for its own. */
  readonly load: () => Promise<(analysis: Analysis, options: WriteOptions) => string>;
}

const WRITERS = {
  tree: { ending: "tree.txt", load: async () => (await import("./rendering/terminal.js")).drawTree },
  json: { ending: "json", load: async () => (await import("./formats/json.js")).writeJson },
  dis: { ending: "dis", load: async () => (await import("./formats/dis.js")).writeDis },
} satisfies Record<string, Writer>;

export type OutputFormat = keyof typeof WRITERS;
export const OUTPUT_FORMATS = Object.keys(WRITERS) as readonly OutputFormat[];

export function endingOf(format: OutputFormat): string {
  return WRITERS[format].ending;
}

export async function writeAnalysis(
  analysis: Analysis,
  format: OutputFormat,
  options: WriteOptions = {},
): Promise<string> {
  const writer: Writer = WRITERS[format];
  return (await writer.load())(analysis, options);
}
