import { loadScorer } from "./coherence-scorer.js";
import type { Scorer } from "./coherence-scorer.js";
import { readCoherenceModel } from "./coherence/model.js";
import type { Analysis } from "./document/analysis.js";
import type { Document } from "./document/document.js";
import { writeHtml } from "./rendering/html.js";
import type { ViewOptions } from "./rendering/make-view.js";
import type { WeakTransition } from "./rendering/view.js";

/** Of a text's transitions, the share that the heat map marks. */
const MARKED_SHARE = 1 / 8;

let scorer: Scorer | undefined;

/** The HTML file, with the transitions that the shipped coherence model finds weakest. */
export async function writePage(analysis: Analysis, options: ViewOptions = {}): Promise<string> {
  const { document } = options;
  return writeHtml(analysis, { ...options, weakest: document && (await weakTransitions(document, analysis)) });
}

export async function weakTransitions(document: Document, analysis: Analysis): Promise<readonly WeakTransition[]> {
  // The feature groups serve only the text's score, which the page does not show.
  scorer ??= await loadScorer({ ...readCoherenceModel(), groups: [] });
  const weakest = Math.ceil((document.sentences.length - 1) * MARKED_SHARE);
  return (await scorer.score(document, { analysis, shuffles: 0, weakest })).weakest;
}
