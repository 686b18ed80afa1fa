import type { Cue, RstNode } from "../src/document/analysis.js";
import { eduRange, percent, rounded, signed } from "../src/rendering/labels.js";
import { element, span } from "./dom.js";
import type { Child } from "./dom.js";
import type { Relation } from "./relation.js";

/** The members of a longer list are counted and not named. */
const MAX_NAMED_NUCLEI = 6;

/** What is known about the chosen relation. */
export function describeRelation(relation: Relation | undefined): Child[] {
  if (!relation) {
    const hint = "Choose a row, or words in the text, to see a relation's cues. Arrow keys move and fold.";
    return [element("p", { className: "hint" }, [hint])];
  }
  const { name, nuclei, satellite, confidence, explanation } = relation;
  const title = element("p", { className: "title" }, [
    element("strong", {}, [name]),
    satellite && span("lit-satellite", `satellite ${eduRange(satellite)}`),
    nuclei.length > 0 && span(satellite ? "lit-nucleus" : "lit-member", nameNuclei(nuclei)),
    confidence !== undefined && span("hint", `confidence ${percent(confidence)}`),
  ]);
  if (!explanation) return [title, element("p", { className: "hint" }, ["No cues are recorded for this relation."])];
  const { cues, heuristicScore, blockLevelScore } = explanation;
  const heaviest = cues.reduce((most, { score }) => Math.max(most, Math.abs(score)), Number.MIN_VALUE);
  const items = cues.map((cue) => cueItem(cue, heaviest));
  const scores = `Heuristic score ${rounded(heuristicScore)}, block-level score ${rounded(blockLevelScore)}`;
  return [title, element("ul", { className: "cues" }, items), element("p", { className: "hint" }, [scores])];
}

function nameNuclei(nuclei: readonly RstNode[]): string {
  if (nuclei.length > MAX_NAMED_NUCLEI) return `${nuclei.length} nuclei`;
  return `${nuclei.length === 1 ? "nucleus" : "nuclei"} ${nuclei.map(eduRange).join(", ")}`;
}

function cueItem({ description, score }: Cue, heaviest: number): HTMLElement {
  const bar = span(score < 0 ? "bar against" : "bar");
  bar.style.width = percent(Math.abs(score) / heaviest);
  return element("li", {}, [span("score", signed(score)), span("track", bar), span("cue", description)]);
}
