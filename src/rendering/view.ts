import type { Analysis } from "../document/analysis.js";
import type { TextSpan } from "../document/document.js";

/** All that the page's script shows of one document. It travels as JSON, inside the HTML file or from the server. */
export interface View {
  readonly analysis: Analysis;
  /** Where each paragraph starts in the text, in order. */
  readonly paragraphStarts: readonly number[];
  readonly heatMap?: HeatMap;
}

/** The role matrix, less the terms that only one sentence has. */
export interface HeatMap {
  readonly sentences: readonly TextSpan[];
  /** In order of first occurrence. */
  readonly columns: readonly HeatColumn[];
  /** Weakest first. */
  readonly weakest: readonly WeakTransition[];
}

export interface HeatColumn {
  /** The term as the text first has it, unstemmed. */
  readonly word: string;
  readonly cells: readonly { readonly sentence: number; readonly roles: readonly string[] }[];
}

export interface WeakTransition {
  /** The later of the two sentences. */
  readonly sentence: number;
  readonly strength: number;
}

/** The server's reply to its own page. */
export interface ServedView extends View {
  /** Each tree as an `.rs3` file. */
  readonly rs3: readonly string[];
  readonly warnings: readonly string[];
}
