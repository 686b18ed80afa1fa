import type { Warn } from "../document/input-error.js";
import { ANALYSIS_ENDINGS, readAnalysisFile } from "../formats/analysis-files.js";
import { readEduLines } from "../formats/edus.js";
import { readText } from "../formats/files.js";
import { companionsAt } from "../formats/inputs.js";
import type { Companions } from "../formats/inputs.js";

/** The files at a path that can give a segmentation. */
export function eduFilesAt(path: string): Companions {
  return companionsAt(path, [".edus", ...ANALYSIS_ENDINGS]);
}

export async function readGivenEdus(file: string, encoding: string | undefined, warn: Warn): Promise<string[]> {
  if (!ANALYSIS_ENDINGS.some((ending) => file.toLowerCase().endsWith(ending))) {
    return readEduLines(readText(file, { encoding }));
  }
  return (await readAnalysisFile(file, { encoding, warn })).edus.map(({ text }) => text);
}
