import { loadScorer } from "../coherence-scorer.js";
import type { ScoreOptions } from "../coherence-scorer.js";
import { rankByScore } from "../coherence/coherence.js";
import type { Coherence } from "../coherence/coherence.js";
import { jsonLine } from "../formats/json.js";
import type { NamedSource } from "../formats/source.js";
import { loadParser } from "../parser.js";
import { drawCoherence, drawRanking } from "../rendering/coherence.js";
import { forEachDocument } from "./batch.js";
import type { InputOptions } from "./options.js";
import { print } from "./terminal.js";

interface ScoreCall extends InputOptions, Pick<ScoreOptions, "shuffles" | "weakest"> {
  readonly model?: string;
  readonly scorer?: string;
  readonly json?: boolean;
}

const JSON_VERSION = 1;

export function runScore(inputs: readonly string[], call: ScoreCall): Promise<void> {
  return scoreEach(inputs, call, (coherence) =>
    print(
      call.json
        ? jsonLine({ version: JSON_VERSION, ...coherence })
        : drawCoherence(coherence, process.stdout.columns || undefined),
    ),
  );
}

export async function runRank(inputs: readonly string[], call: ScoreCall): Promise<void> {
  const versions: (Coherence & { file: string })[] = [];
  await scoreEach(inputs, { ...call, shuffles: 0 }, async (coherence, { file, line }) => {
    versions.push({ ...coherence, file: line === undefined ? file : `${file}:${line}` });
  });
  const ranking = rankByScore(versions);
  const records = ranking.map(({ rank, id, file, score, reason }) =>
    jsonLine({ version: JSON_VERSION, rank, id, file, score, reason }),
  );
  await print(call.json ? records.join("") : drawRanking(ranking));
}

async function scoreEach(
  inputs: readonly string[],
  call: ScoreCall,
  take: (coherence: Coherence, source: NamedSource) => Promise<void>,
): Promise<void> {
  const parser = await loadParser(call.model);
  const scorer = await loadScorer(call.scorer, { parser });
  await forEachDocument(
    inputs,
    call,
    async (document, source) => take(await scorer.score(document, call), source),
    parser,
  );
}
