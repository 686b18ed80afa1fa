import { basename, resolve } from "node:path";
import { countWords } from "./corpus.js";
import type { Corpus } from "./corpus.js";
import { warmCpuSeconds } from "./cpu-time.js";
import type { Pipeline } from "./pipelines.js";
import type { Table } from "./table.js";
import { yardstickSpeed } from "./yardstick.js";

export async function throughput(
  corpora: readonly Corpus[],
  pipelines: readonly Pipeline[],
  yardstick?: string,
): Promise<Table> {
  const rows: Table["rows"][number][] = [];
  for (const { folder, documents } of corpora) {
    const words = countWords(documents);
    const reference = yardstick === undefined ? undefined : yardstickSpeed(yardstick, folder);
    const addRow = (system: string, speed: number): void => {
      rows.push({
        Corpus: basename(resolve(folder)),
        Words: words,
        System: system,
        "Words per CPU second": speed,
        ...(reference !== undefined && { "Times the yardstick": speed / reference }),
      });
    };
    if (reference !== undefined) addRow("yardstick", reference);
    for (const { name, parse } of pipelines) {
      const seconds = await warmCpuSeconds(async () => {
        for (const document of documents) await parse(document);
      });
      addRow(name, words / seconds);
    }
  }
  return { title: "Throughput: warm, best of 3", rows };
}
