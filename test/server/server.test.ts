import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { get, request } from "node:http";
import { connect } from "node:net";
import { text as textOf } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import type { Analysis } from "../../src/document/analysis.js";
import { LAUNCHER, serve } from "./serving.js";
import type { Serving } from "./serving.js";

const RAIN = "Because it rained, we left the café. The road was flooded.";
const LONG = `${RAIN}\n\n`.repeat(1500);
const MAX_BYTES = 200_000;

let server: Serving;
beforeAll(async () => {
  const limits = ["--jobs", "1", "--max-queue", "3", "--max-bytes", String(MAX_BYTES)];
  server = await serve("--model", "rules", "--allow-host", "rst.example", ...limits);
});
afterAll(() => server.stop());

function send(path: string, type: string, body: RequestInit["body"], more: RequestInit = {}) {
  const headers = { "Content-Type": type, ...more.headers };
  return fetch(server.url + path, { method: "POST", body, duplex: "half", ...more, headers });
}
const post = (path: string, fields: unknown, more?: RequestInit) =>
  send(path, "application/json", JSON.stringify(fields), more);
const analysisIn = async (reply: Response | Promise<Response>) => (await (await reply).json()) as Analysis;
const refusal = async (reply: Response) => [reply.status, ((await reply.json()) as { error: string }).error];

async function longRequests(): Promise<number> {
  return ((await (await fetch(`${server.url}/health`)).json()) as { pending: { long: number } }).pending.long;
}
async function untilLongRequests(count: number) {
  while ((await longRequests()) < count) await setTimeout(2);
}

describe("replies", () => {
  test("POST /parse gives what the command gives", async () => {
    const call = [LAUNCHER, ..."parse --from text --model rules --format json --trees 2 --explain".split(" ")];
    const { stdout } = spawnSync(process.execPath, call, { input: RAIN, encoding: "utf8" });
    const reply = await post("/parse", { text: RAIN, id: "stdin", trees: 2, explain: true });
    expect(reply.headers.get("content-type")).toBe("application/json; charset=utf-8");
    expect(await reply.text()).toBe(stdout);
  });

  test("a plain body takes its options from the query", async () => {
    const reply = await send("/parse?format=rs3&beam=2", "text/plain", RAIN);
    expect(reply.headers.get("content-type")).toMatch(/^application\/xml/);
    expect(await reply.text()).toMatch(/<segment [^>]*>Because it rained/);
  });

  test.each([
    ["text/plain", Buffer.from(`\uFEFF${RAIN}`)],
    ["text/plain", Buffer.from(`\uFEFF${RAIN}`, "utf16le")],
    ["Text/Plain; charset=windows-1252", Buffer.from(RAIN, "latin1")],
    ["application/json", Buffer.from(`\uFEFF${JSON.stringify({ text: RAIN, model: null })}`)],
  ])("a body is decoded by its mark or its charset: %s", async (type, bytes) => {
    expect((await analysisIn(send("/parse", type, bytes))).text).toBe(RAIN);
  });

  test("POST /coherence gives a score and the weakest transitions", async () => {
    const text = `${RAIN} Cats sleep a lot. The flood closed the road for a day.`;
    const reply = await post("/coherence", { text, id: "rain" });
    expect(await reply.json()).toMatchObject({
      version: 1,
      id: "rain",
      score: expect.any(Number),
      weakest: expect.any(Array),
    });
  });

  test("requests at once each get their own reply", async () => {
    const texts = [1, 2, 3, 4].map((count) => `We saw ${count} boats. `.repeat(20 / count));
    const replies = await Promise.all(texts.map((text) => analysisIn(post("/parse", { text }))));
    expect(replies.map(({ text }) => text)).toEqual(texts);
  });
});

describe("refusals", () => {
  test.each([
    [{}, 400, /no "text"/],
    [[RAIN], 400, /not a JSON object/],
    [{ text: 5 }, 400, /"text" must be a string/],
    [{ text: RAIN, trees: 21 }, 400, /"trees" must be a whole number from 1 to 20/],
    [{ text: RAIN, model: "./my.model" }, 400, /"model" must be one of rules, fast, accurate/],
    [{ text: RAIN, grammar: "grammars" }, 400, /no field "grammar"/],
    [{ text: RAIN, relations: "relations/gum-15" }, 422, /lethanh-22/],
    [{ text: "(S (NP", from: "ptb" }, 422, /^line 1/],
    [{ text: " " }, 422, /./],
  ])("%j", async (fields, status, message) => {
    expect(await refusal(await post("/parse", fields))).toEqual([status, expect.stringMatching(message)]);
  });

  test.each([
    ["application/json", RAIN, 400, /not JSON/],
    ["application/x-www-form-urlencoded", RAIN, 415, /Content-Type/],
    ["text/plain", Buffer.from(RAIN, "latin1"), 400, /not utf-8 text/],
    ["text/plain; charset=klingon", RAIN, 400, /not klingon text/],
  ])("a wrong body of type %s", async (type, body, status, message) => {
    expect(await refusal(await send("/parse", type, body))).toEqual([status, expect.stringMatching(message)]);
  });

  test("a body over the limit, with or without a stated length", async () => {
    const body = "a".repeat(MAX_BYTES + 1);
    for (const sent of [body, new Blob([body]).stream()]) {
      expect(await refusal(await send("/parse", "text/plain", sent))).toEqual([413, expect.stringMatching(/200000/)]);
    }
  });

  test("a client may hang up in mid-body", async () => {
    const upload = request(`${server.url}/parse`, { method: "POST", headers: { "Content-Type": "text/plain" } });
    await new Promise((resolve) => upload.on("error", resolve).write(RAIN, () => upload.destroy()));
    expect((await post("/parse", { text: RAIN })).status).toBe(200);
  });

  test("a wrong method or path", async () => {
    expect((await fetch(`${server.url}/parse`)).status).toBe(405);
    expect((await fetch(`${server.url}/package.json`)).status).toBe(404);
  });

  test("a port in use, or an unknown model, ends the command with the cause", () => {
    for (const [options, cause] of [
      [["--port", new URL(server.url).port, "--model", "rules"], /cannot listen.*--port/],
      [["--port", "0", "--model", "nonesuch"], /nonesuch/],
    ] as const) {
      const { status, stderr } = spawnSync(process.execPath, [LAUNCHER, "serve", ...options], { encoding: "utf8" });
      expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
    }
  });
});

describe("guards", () => {
  test("it listens on loopback", () => {
    expect(new URL(server.url).hostname).toBe("127.0.0.1");
  });

  test("only its own page may call it from a browser", async () => {
    const origins = [server.url, "https://other.example", "http://127.0.0.1:1", "null"];
    const replies = await Promise.all(origins.map((Origin) => post("/parse", { text: RAIN }, { headers: { Origin } })));
    expect(replies.map(({ status }) => status)).toEqual([200, 403, 403, 403]);
  });

  test.each([
    ["localhost:8000", 200],
    ["[::1]", 200],
    ["RST.example", 200],
    ["other.example", 403],
    ["localhost.other.example", 403],
  ])("the Host header %s gives %i", async (host, status) => {
    const [reply] = await once(get(server.url, { headers: { host } }), "response");
    expect(reply.resume().statusCode).toBe(status);
  });
});

describe("load", () => {
  test("long documents fill their own queue, and a short one passes them", async () => {
    const client = new AbortController();
    const long = [1, 2, 3, 4].map(() => post("/parse", { text: LONG }, { signal: client.signal }));
    await untilLongRequests(4);
    const refused = await post("/parse", { text: LONG });
    expect([refused.status, refused.headers.get("retry-after")]).toEqual([503, "1"]);
    expect((await analysisIn(post("/parse", { text: RAIN }))).text).toBe(RAIN);
    expect(await longRequests()).toBeGreaterThan(1);
    client.abort();
    await Promise.allSettled(long);
    while ((await longRequests()) > 0) await setTimeout(20);
  });

  test("waiting requests are answered in the order in which they came", async () => {
    const replies: Promise<unknown>[] = [];
    const order: number[] = [];
    for (const [i, text] of [LONG, ...Array(3).fill(RAIN.padEnd(30_000))].entries()) {
      replies.push(post("/parse", { text }).then(() => order.push(i)));
      while ((await longRequests()) + order.length <= i) await setTimeout(2);
    }
    await Promise.all(replies);
    expect(order).toEqual([0, 1, 2, 3]);
  });

  test("Ctrl-C lets a running request and a slow reader finish, and waits for no silent client", async () => {
    const { port, hostname } = new URL(server.url);
    const options = { method: "POST", headers: { "Content-Type": "text/plain" } };
    const silent = connect(Number(port), hostname).on("error", () => undefined);
    const stalled = request(`${server.url}/parse`, options).on("error", () => undefined);
    stalled.write(RAIN);
    const large = request(`${server.url}/parse?trees=10&explain=true`, options).end(LONG);
    const [unread] = await once(large, "response");
    const reply = analysisIn(post("/parse", { text: LONG }));
    await untilLongRequests(1);
    const stopped = server.stop();
    expect((await reply).text).toBe(LONG);
    expect(JSON.parse(await textOf(unread)).trees).toHaveLength(10);
    expect(await stopped).toEqual({ code: 0, log: "" });
    silent.destroy();
  });
});
