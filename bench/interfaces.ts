import { LIMITS } from "../dist/document/limits.js";
import { startServer } from "../dist/index.js";
import { countWords, stretches, typicalArticle, typicalParagraph } from "./corpus.js";
import { FEATURES } from "./features.js";
import { runCommand } from "./processes.js";
import { textSample } from "./sample.js";
import type { Setting } from "./section.js";
import type { Row, Table } from "./table.js";
import { wallSeconds } from "./timing.js";
import type { Work } from "./timing.js";

/** Every feature through every interface that has it, on inputs of three sizes. */
export async function* interfaces({ documents, words, scratch }: Setting): AsyncIterable<Table> {
  // The longest comes first, and warms the library up for the others.
  const inputs = [
    { name: "One large document", text: stretches(documents, 1, words)[0], isLarge: true },
    { name: "One article", text: typicalArticle(documents), isLarge: false },
    { name: "One paragraph", text: typicalParagraph(documents), isLarge: false },
  ];
  const { url, close } = await startServer({ port: 0, maxBytes: LIMITS.fileBytes });
  try {
    for (const { name, text, isLarge } of inputs) {
      const sample = await textSample(text, scratch);
      const rows: Row[] = [];
      for (const { name, library, command, server, skips } of FEATURES) {
        const time = async (work: Work, leastRuns: number, isSlow = skips === "all"): Promise<number | string> =>
          isLarge && isSlow ? "skipped" : 1000 * (await wallSeconds(work, isLarge ? 1 : leastRuns));
        // The first of two runs may have a model to load, and their median is the shorter.
        rows.push({
          Feature: name,
          Library: await time(() => library(sample), 2),
          Command: await time(() => runCommand(command(sample)), 1),
          Server: server ? await time(() => post(url, ...server(sample)), 2, skips !== undefined) : "",
        });
      }
      const method = "A command is a whole process. The server always parses: to write, it starts from syntax trees.";
      yield { title: `${name}, ${countWords(text)} words: wall ms. ${method}`, rows };
    }
  } finally {
    await close();
  }
}

async function post(url: string, route: string, body: object): Promise<void> {
  // A kept connection would time out while the library holds this thread.
  const headers = { "content-type": "application/json", connection: "close" };
  const reply = await fetch(`${url}/${route}`, { method: "POST", headers, body: JSON.stringify(body) });
  if (!reply.ok) throw new Error(`POST /${route} gave ${reply.status}: ${await reply.text()}`);
  await reply.arrayBuffer();
}
