/**
 * Holds the built server under mixed load on loopback: npx tsx test/server/sustained-load.ts [SECONDS]
 * Every request has words of its own, so a reply that belongs to another shows, and so does a cache that only grows.
 */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { serve } from "./serving.js";

const SECONDS = Number(process.argv[2] ?? 60);
const SAMPLES = 10;
const ARTICLE = readFileSync(new URL("../../corpora/samples/ferry.txt", import.meta.url), "utf8");
const CLIENTS = [
  ...Array(6).fill({ kind: "short", path: "parse", body: ARTICLE }),
  { kind: "coherence", path: "coherence", body: ARTICLE },
  { kind: "long", path: "parse", body: `${ARTICLE}\n`.repeat(50) },
];

const server = await serve();
const latencies = new Map<string, number[]>(CLIENTS.map(({ kind }) => [kind, []]));
let [sent, wrong] = [0, 0];
let isRunning = true;

const clients = CLIENTS.map(async ({ kind, path, body }) => {
  while (isRunning) {
    const id = `request${sent++}`;
    const text = `${body.replaceAll("ramp", id)}\nThis was ${id}.`;
    const start = performance.now();
    const headers = { "Content-Type": "text/plain" };
    const reply = await fetch(`${server.url}/${path}?id=${id}`, { method: "POST", headers, body: text });
    const result = await reply.text();
    latencies.get(kind)?.push(performance.now() - start);
    const named = new Set(result.match(/request\d+/g));
    if (!reply.ok || named.size !== 1 || !named.has(id)) wrong++;
    else if (path === "parse" && JSON.parse(result).text !== text) wrong++;
  }
});

for (let sample = 1; sample <= SAMPLES; sample++) {
  await setTimeout((SECONDS * 1000) / SAMPLES);
  const usage = execFileSync("ps", ["-o", "rss=,time=", "-p", String(server.pid)], { encoding: "utf8" });
  const [kilobytes, cpu] = usage.trim().split(/\s+/);
  console.log(`${sent} requests, ${Math.round(Number(kilobytes) / 1024)} MB resident, ${cpu} of CPU`);
}
isRunning = false;
await Promise.all(clients);
const { code, log } = await server.stop();
for (const [kind, times] of latencies) {
  const at = (share: number) => Math.round(times.sort((a, b) => a - b)[Math.floor(share * times.length)]);
  console.log(`${kind}: ${times.length} replies, median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms`);
}
console.log(`${wrong} wrong or failed replies\n${log}`);
process.exitCode = wrong > 0 ? 1 : code;
