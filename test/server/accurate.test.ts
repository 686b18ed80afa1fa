import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { LAUNCHER, serve } from "./serving.js";

const FERRY = readFileSync("corpora/samples/ferry.txt", "utf8");
/** The accurate model finds other sentences here than the default one. */
const CHAT = "We left early It was raining The road was flooded So we took the train Nobody minded. It was late.";

const rhetor = (call: string, input: string) =>
  spawnSync(process.execPath, [LAUNCHER, ...call.split(" ")], { input, encoding: "utf8" }).stdout;

test("with the accurate model, requests at once get what the command gives, and coherence keeps its own parser", async () => {
  const texts = [CHAT, FERRY, FERRY.slice(0, 300), FERRY.padEnd(2000)];
  const records = texts.map((text) => JSON.stringify({ id: "stdin", text }));
  const parsed = rhetor("parse --from jsonl --format json --model accurate", records.join("\n"));
  const scored = rhetor("coherence score --json", CHAT);
  const server = await serve("--model", "accurate", "--jobs", "2");
  const post = async (path: string, body: string) =>
    (await fetch(server.url + path, { method: "POST", headers: { "Content-Type": "application/json" }, body })).text();
  const replies = await Promise.all([...records.map((body) => post("/parse", body)), post("/coherence", records[0])]);
  expect(await server.stop()).toEqual({ code: 0, log: "" });
  expect(replies.join("")).toBe(parsed + scored);
});

// ONNX Runtime reads the process's environment, of which a thread has only a copy unless it is shared.
test.each([
  ["the server", 'await (await rhetor.startServer({ port: 0, model: "accurate", jobs: 1 })).close()'],
  ["the pool", 'await (await rhetor.runCorpus(Array(200).fill("README.md"), task, { jobs: 2 })).close()'],
])("a thread of %s switches telemetry off for the process", (_, statement) => {
  const program = `
    const rhetor = await import("./dist/index.js");
    const task = { command: "segment", format: "edus", model: "accurate" };
    ${statement};
    console.log(process.env.ORT_DISABLE_TELEMETRY);`;
  const env = { ...process.env, ORT_DISABLE_TELEMETRY: undefined };
  expect(spawnSync(process.execPath, ["--input-type=module", "-e", program], { env, encoding: "utf8" })).toMatchObject({
    status: 0,
    stdout: "1\n",
  });
});
