/** Cuts a text for retrieval. The higher in the tree two spans are joined, the weaker the joint between them. */
import type { Analysis, EduSpan } from "../document/analysis.js";
import type { TextSpan } from "../document/document.js";
import { combinations } from "../document/rst-tree.js";
import { checkBudget, wordsIn } from "./words.js";

/** `text` is the analysis's `text.slice(start, end)`. */
export interface Chunk extends TextSpan, EduSpan {
  readonly text: string;
  readonly words: number;
}

/**
 * Chunks of at most `maxWords` that hold every word of the text once, in order. A subtree that fits is never cut,
 * and joins the chunk beside it if there is room. Only an EDU that is too long alone is cut inside.
 */
export function chunk(analysis: Analysis, maxWords: number): Chunk[] {
  checkBudget(maxWords);
  const { text, trees } = analysis;
  const edges = edgesOf(analysis);
  const wordsOf = (startEdu: number, endEdu: number): TextSpan[] =>
    wordsIn(text, { start: edges[startEdu], end: edges[endEdu] });
  const wordsBefore = [0];
  for (const edu of analysis.edus.keys()) wordsBefore.push(wordsBefore[edu] + wordsOf(edu, edu + 1).length);

  // For the run of EDUs that starts at an edge, where it ends; and for the one that ends there, where it starts.
  const ends = edges.map((_, edge) => edge + 1);
  const starts = edges.map((_, edge) => edge - 1);
  for (const { startEdu, splitEdu, endEdu } of combinations(trees[0])) {
    const [start, end] = [starts[splitEdu], ends[splitEdu]];
    // The loose ends of two subtrees that have both been cut have least in common.
    if ((start !== startEdu && end !== endEdu) || wordsBefore[end] - wordsBefore[start] > maxWords) continue;
    ends[start] = end;
    starts[end] = start;
  }

  const chunks: Chunk[] = [];
  for (let startEdu = 0; startEdu < analysis.edus.length; startEdu = ends[startEdu]) {
    const words = wordsOf(startEdu, ends[startEdu]);
    const size = Math.ceil(words.length / Math.ceil(words.length / maxWords));
    for (let first = 0; first < words.length; first += size) {
      const count = Math.min(size, words.length - first);
      const [start, end] = [words[first].start, words[first + count - 1].end];
      chunks.push({ start, end, startEdu, endEdu: ends[startEdu], words: count, text: text.slice(start, end) });
    }
  }
  return chunks;
}

/**
 * Divides the whole text among the EDUs. What lies between two, such as a block of code, goes with the earlier, but
 * for the mark that opens the later one's line, such as that of a heading.
 */
function edgesOf({ text, edus }: Analysis): number[] {
  const inner = edus.slice(1).map(({ start }, index) => {
    const gap = text.slice(edus[index].end, start);
    const lineEnd = Math.max(gap.lastIndexOf("\n"), gap.lastIndexOf("\r"));
    const cut = lineEnd >= 0 ? lineEnd : gap.search(/\s/);
    return cut < 0 ? start : edus[index].end + cut;
  });
  return [0, ...inner, text.length];
}
