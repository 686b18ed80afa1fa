import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import memoize from "lodash/memoize.js";
import { writeSegmentedConllu } from "../dist/formats/disrpt.js";
import { writeEduLines } from "../dist/formats/edus.js";
import { loadParser, syntaxOf, writeAnalysis } from "../dist/index.js";
import type { Analysis, Document } from "../dist/index.js";
import { ANALYSIS_FORMATS } from "../dist/formats/analysis-formats.js";
import type { AnalysisFormat } from "../dist/formats/analysis-formats.js";
import type { SourceFormat } from "../dist/formats/source.js";

export const parserOf = memoize((model: string) => loadParser(model));

/** One input, in each format that rhetor reads. */
export interface Sample<Format extends string = SourceFormat | AnalysisFormat> {
  readonly analysis: Analysis;
  readonly document?: Document;
  readonly contents: Readonly<Record<Format, string>>;
  readonly files: Readonly<Record<Format, string>>;
  readonly folder: string;
}

export type TreeSample = Sample<AnalysisFormat>;

const ENDINGS: Readonly<Record<string, string>> = { text: "txt", markdown: "md" };

/** Its syntax trees and its RST tree are rhetor's own, so any text will do. */
export async function textSample(text: string, scratch: string): Promise<Sample> {
  const parser = await parserOf("fast");
  const document = await parser.read(text);
  const analysis = await parser.parse(document);
  const ptb = await syntaxOf(text);
  const contents = {
    text,
    markdown: text,
    ptb,
    prd: ptb.replace(/\([^\s()]+ ([^\s()]+)\)/g, "$1"),
    conllu: writeSegmentedConllu(document, analysis.edus),
    edus: writeEduLines(document.text, analysis.edus),
    ...(await treeContents(analysis)),
  };
  return { analysis, document, ...stored(contents, scratch) };
}

export async function treeSample(analysis: Analysis, scratch: string): Promise<TreeSample> {
  return { analysis, ...stored(await treeContents(analysis), scratch) };
}

export function textFile(text: string, scratch: string): string {
  return stored({ text }, scratch).files.text;
}

async function treeContents(analysis: Analysis): Promise<Record<AnalysisFormat, string>> {
  const contents = {} as Record<AnalysisFormat, string>;
  for (const format of ANALYSIS_FORMATS) contents[format] = await writeAnalysis(analysis, format);
  return contents;
}

/** Each file has a stem of its own, so that none is taken for another's companion. */
function stored<Format extends string>(
  contents: Record<Format, string>,
  scratch: string,
): Omit<Sample<Format>, "analysis"> {
  const folder = mkdtempSync(join(scratch, "sample-"));
  const files = {} as Record<Format, string>;
  for (const format in contents) {
    files[format] = join(folder, `as-${format}.${ENDINGS[format] ?? format}`);
    writeFileSync(files[format], contents[format]);
  }
  return { contents, files, folder };
}
