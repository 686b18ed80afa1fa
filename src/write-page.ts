import { Evidence } from "./coherence/evidence.js";
import { strengthOf } from "./coherence/flow.js";
import { readCoherenceModel } from "./coherence/model.js";
import type { CoherenceModel } from "./coherence/model.js";
import type { Analysis } from "./document/analysis.js";
import type { Document } from "./document/document.js";
import { writeHtml } from "./rendering/html.js";
import type { ViewOptions } from "./rendering/make-view.js";
import type { WeakTransition } from "./rendering/view.js";

/** Of a text's transitions, the share that the heat map marks. */
const MARKED_SHARE = 1 / 8;

let model: CoherenceModel | undefined;

/** The HTML file, with the transitions that the shipped coherence model finds weakest. */
export function writePage(analysis: Analysis, options: ViewOptions = {}): string {
  const { document } = options;
  return writeHtml(analysis, { ...options, weakest: document && weakTransitions(document) });
}

/** The strengths that a scorer gives, without the cost of its score, or of loading its parser. */
export function weakTransitions(document: Document): WeakTransition[] {
  model ??= readCoherenceModel();
  const fits = new Evidence(document, undefined, model).fits();
  const transitions = fits.map((fit, sentence) => ({ sentence, strength: strengthOf(fit) })).slice(1);
  return transitions.sort((a, b) => a.strength - b.strength).slice(0, Math.ceil(transitions.length * MARKED_SHARE));
}
