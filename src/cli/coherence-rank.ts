import { loadScorer } from "../coherence-scorer.js";
import { rankByScore } from "../coherence/coherence.js";
import type { Coherence } from "../coherence/coherence.js";
import { COHERENCE_JSON_VERSION } from "../coherence/defaults.js";
import { jsonLine } from "../formats/json.js";
import { loadParser } from "../parser.js";
import { drawRanking } from "../rendering/coherence.js";
import { openBatch } from "./batch.js";
import type { InputOptions } from "./options.js";
import { print } from "./terminal.js";

interface RankCall extends InputOptions {
  readonly model?: string;
  readonly scorer?: string;
  readonly json?: boolean;
}

export async function runRank(inputs: readonly string[], call: RankCall): Promise<void> {
  const parser = await loadParser(call.model);
  const scorer = await loadScorer(call.scorer, { parser });
  const versions: (Coherence & { file: string })[] = [];
  await openBatch(inputs, call, parser).forEach(async (document, { file, line }) => {
    const coherence = await scorer.score(document, { shuffles: 0 });
    versions.push({ ...coherence, file: line === undefined ? file : `${file}:${line}` });
  });
  const ranking = rankByScore(versions);
  const records = ranking.map(({ rank, id, file, score, reason }) =>
    jsonLine({ version: COHERENCE_JSON_VERSION, rank, id, file, score, reason }),
  );
  await print(call.json ? records.join("") : drawRanking(ranking));
}
