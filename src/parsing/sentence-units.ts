import type { Analysis } from "../document/analysis.js";
import { WITHIN_SENTENCE } from "./block-levels.js";
import type { Discourse } from "./discourse.js";
import { parseUnits } from "./parse-units.js";
import type { SearchOptions } from "./parse-units.js";
import type { Recognizer, Subtree } from "./recognizer.js";
import { searchText } from "./text-search.js";

/**
 * The best trees whose leaves are whole sentences. Each sentence is still parsed, so that the recognizer meets the
 * heads and shapes that it knows. Given EDUs that cross a sentence's edge keep their sentences together.
 */
export function parseSentences(
  { document, segments, levels }: Discourse,
  recognizer: Recognizer,
  options: SearchOptions,
): Pick<Analysis, "edus" | "trees"> {
  const starts = [...levels.keys()].filter((edu) => edu === 0 || levels[edu] !== WITHIN_SENTENCE);
  const ends = [...starts.slice(1), levels.length];
  const sentences = starts.map((startEdu, i): Subtree => {
    const shift = (by: number, { startEdu, endEdu, headEdu, nuclearity }: Subtree): Subtree => ({
      startEdu: startEdu + by,
      endEdu: endEdu + by,
      headEdu: headEdu + by,
      nuclearity,
    });
    const join: Recognizer["join"] = (left, right) => recognizer.join(shift(startEdu, left), shift(startEdu, right));
    return shift(startEdu, searchText(levels.slice(startEdu, ends[i]), { join }, options.beam));
  });
  const inEdus = ({ startEdu, endEdu, headEdu, nuclearity }: Subtree): Subtree => ({
    startEdu: starts[startEdu],
    endEdu: ends[endEdu - 1],
    headEdu: sentences[headEdu].headEdu,
    nuclearity: nuclearity ?? sentences[startEdu].nuclearity,
  });
  const overSentences: Recognizer = {
    join: (left, right) => recognizer.join(inEdus(left), inEdus(right)),
    readings: (left, right, count, score) => recognizer.readings(inEdus(left), inEdus(right), count, score),
  };
  const edus = starts.map((first, i) => {
    const [{ start }, { end }] = [segments[first], segments[ends[i] - 1]];
    return { start, end, text: document.text.slice(start, end) };
  });
  return {
    edus,
    trees: parseUnits(
      starts.map((edu) => levels[edu]),
      overSentences,
      options,
    ),
  };
}
