import type { SystemDescription } from "./evaluation.js";
import type { SystemScores } from "./scores.js";

/** What a reader must know to compare these figures with published ones. */
export function describeConventions(system: SystemDescription, result: SystemScores): Record<string, string> {
  return {
    ...(system.fromText && { input: "Raw text: the model found its own tokens, sentences and syntax trees." }),
    edus: describeEdus(system, result),
    positions: "Spans are compared by their place among the letters and digits of the text, not by EDU number.",
    trees: "The best tree counts, binarised to the right: S-N-S is (S (N S)). Same-Unit is a relation of its own.",
    averages: "P, R and F pool the counts of all documents (micro). Macro F is the mean of the documents' F.",
    levels: describeLevels(result),
    original:
      "Morey et al. 2017: every inner node, the root included. Rel ignores nuclearity, and Full needs both. " +
      "Seg counts the end of every EDU but the last.",
    marcu: "Marcu's RST-Parseval: every node but the root, leaves included, with its own role and relation.",
    isanlp: "As original, but a node starts where its first EDU ends, and Seg counts the last EDU too.",
    relations: describeRelations(result),
  };
}

function describeEdus({ goldEdus }: SystemDescription, { scores }: SystemScores): string {
  if (goldEdus) return "Gold: the parser was given them.";
  const seg = scores.originalSeg;
  const same = seg?.correct === seg?.gold && seg?.correct === seg?.predicted;
  return same
    ? "Those of the scored trees, which equal the gold ones."
    : "Those of the scored trees, not the gold ones.";
}

function describeLevels({ scores, byDocument }: SystemScores): string {
  const withSentences = byDocument.filter((document) => document.scores.level1).length;
  const coverage = withSentences < byDocument.length ? ` (${withSentences} of ${byDocument.length} documents)` : "";
  return [
    "LeThanh et al. 2004. A combination is right when both of the spans that it joins are.",
    withSentences > 0
      ? `Levels 1 to 4 count only what lies inside a sentence of the syntax trees, or without them of the model${coverage}.`
      : "Levels 1 to 4 are not available: they need the sentences of syntax trees (--syntax).",
    scores.level7a
      ? "Both sides are mapped into the paper's 22 relations and a reconstruction of its 14, in which a reporting " +
        "clause is the nucleus."
      : "Levels 4 and 7 are not available: they need a mapping into the paper's relations.",
  ].join(" ");
}

function describeRelations({ relations: { gold, predicted, parseval, mapped } }: SystemScores): string {
  if (gold === null) return "Parseval compares whole names, since the gold relations belong to no known set.";
  const labels = parseval === gold ? `the labels of ${gold}` : `the classes of ${gold} (${parseval})`;
  if (predicted === gold) return `Parseval compares ${labels}.`;
  const treatment = mapped ? `are mapped from ${predicted}` : "are not mapped: other labels stay as they are";
  return `Parseval compares ${labels}. The scored trees ${treatment}.`;
}
