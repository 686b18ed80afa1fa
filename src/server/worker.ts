import { Piscina } from "piscina";
import { loadScorer } from "../coherence-scorer.js";
import type { Scorer } from "../coherence-scorer.js";
import { COHERENCE_JSON_VERSION } from "../coherence/defaults.js";
import type { Document } from "../document/document.js";
import { describe, InputError } from "../document/input-error.js";
import { jsonLine } from "../formats/json.js";
import { DEFAULT_MODEL, loadParser } from "../parser.js";
import type { Parser } from "../parser.js";
import { viewOf } from "../rendering/make-view.js";
import type { ServedView } from "../rendering/view.js";
import { weakTransitions } from "../write-page.js";
import { headerOf, needsExplanations, writeAnalysis } from "../writers.js";
import type { Call, Route } from "./request.js";

export interface WorkerSettings {
  readonly model?: string;
  readonly grammar?: string;
}

export interface Task {
  readonly route: Route;
  readonly call: Call;
  /** Shared with the main thread, which sets it to 1 when the client has left. */
  readonly abandoned: Int32Array;
}

/** An error loses its class between threads, so a fault in the input comes back as a value. */
export type Reply = { readonly body: string; readonly warnings: readonly string[] } | { readonly problem: string };

type Answer = (parser: Parser, document: Document, call: Call, warnings: readonly string[]) => Promise<string>;

const { model: defaultModel = DEFAULT_MODEL, grammar } = Piscina.workerData as WorkerSettings;
const parsers = new Map<string, Parser>();
let scorer: Scorer | undefined;

const ANSWERS: Readonly<Record<Route, Answer>> = {
  async parse(parser, document, call) {
    const { beam, trees, units, relations, offsets, format = "json", explain = needsExplanations(format) } = call;
    const analysis = await parser.parse(document, { beam, trees, units, explain, relations });
    return headerOf(format) + (await writeAnalysis(analysis, format, { offsets, document, grammar }));
  },

  async coherence(parser, document, { shuffles }) {
    scorer ??= await loadScorer(undefined, { parser });
    return jsonLine({ version: COHERENCE_JSON_VERSION, ...(await scorer.score(document, { shuffles })) });
  },

  async view(parser, document, { trees }, warnings) {
    const analysis = await parser.parse(document, { trees, explain: true });
    const view = viewOf(analysis, { document, grammar, weakest: await weakTransitions(document, analysis) });
    const rs3 = await Promise.all(
      analysis.trees.map((tree) => writeAnalysis({ ...analysis, trees: [tree] }, "rs3", { grammar })),
    );
    return jsonLine({ ...view, rs3, warnings } satisfies ServedView);
  },
};

export default async function work({ route, call, abandoned }: Task): Promise<Reply> {
  if (Atomics.load(abandoned, 0) === 1) return { problem: "the client has left." };
  const { id = "text", from = "text", text, sentencePerLine, paragraphPerLine } = call;
  const warnings: string[] = [];
  const warn = (message: string): void => void warnings.push(message);
  try {
    // The shipped coherence model goes with the default parser, whichever one the server parses with.
    const parser = await (route === "coherence"
      ? parserFor(DEFAULT_MODEL)
      : parserFor(call.model ?? defaultModel, grammar));
    const source = { id, format: from, content: text };
    const document = await parser.read(source, { sentencePerLine, paragraphPerLine, warn });
    return { body: await ANSWERS[route](parser, document, call, warnings), warnings };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // A request is no file, though a model or a grammar is.
    const { problem, place } = error;
    return { problem: describe(problem, place.file === id ? { ...place, file: undefined } : place) };
  }
}

async function parserFor(model: string, folder?: string): Promise<Parser> {
  const key = JSON.stringify([model, folder]);
  const parser = parsers.get(key) ?? (await loadParser(model, { grammar: folder }));
  parsers.set(key, parser);
  return parser;
}
