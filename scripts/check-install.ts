/** Installs the package in an empty folder and uses it as a stranger would: `npm run test:install [-- TARBALL|GIT URL]`. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const SHIPPED = /^(?:bin|dist|grammars|models|schema|node_modules|package\.json|README\.md|LICENSE|NOTICE.*)$/;
/** Enough text that two jobs start a pool. */
const BATCH_CHARACTERS = 800_000;

const PROGRAM = `
import { chunk, evaluateCorpus, InputError, loadParser, loadScorer, startServer, writeAnalysis } from "rhetor";
import type { Analysis } from "rhetor";

const text = "We left because it rained. Then the sun came out.";
const analysis: Analysis = await (await loadParser()).parse(text);
const drawn: string = await writeAnalysis(analysis, "rs3");
const score: number | null = (await (await loadScorer()).score(text)).score;
const isRefused = await evaluateCorpus("missing").catch((error: unknown) => error instanceof InputError);
const server = await startServer({ port: 0, jobs: 1 });
const { status } = await fetch(server.url);
await server.close();
// @ts-expect-error The declarations are real types, and not any.
const wrong: string = chunk(analysis, 5).length;
console.log(analysis.edus.length, drawn.includes("<rst>"), typeof score, isRefused, typeof wrong, status);
`;
/** No `types`, since a user need not have those of Node. */
const COMPILER_OPTIONS = { strict: true, skipLibCheck: false, module: "nodenext", target: "es2022", types: [] };

const scratch = mkdtempSync(join(tmpdir(), "rhetor-install-"));
const project = join(scratch, "project");

function run(program: string, args: readonly string[], status: number = 0): { stdout: string; stderr: string } {
  console.log(`$ ${program} ${args.join(" ")}`);
  const result = spawnSync(program, args, { cwd: project, encoding: "utf8", maxBuffer: Infinity });
  assert.ifError(result.error);
  assert.equal(result.status, status, `exit code ${result.status}\n${result.stdout.slice(-2000)}${result.stderr}`);
  return result;
}

function pack(): string {
  run("npm", ["pack", ROOT, "--pack-destination", scratch]);
  return join(scratch, readdirSync(scratch).filter((name) => name.endsWith(".tgz"))[0]);
}

function checkContents(): void {
  const strays = readdirSync(join(project, "node_modules/rhetor")).filter((name) => !SHIPPED.test(name));
  assert.deepEqual(strays, []);
}

function checkCommand(): void {
  const rhetor = (args: string, status?: number): ReturnType<typeof run> =>
    run("node_modules/.bin/rhetor", args.split(" "), status);
  const text = readFileSync(join(ROOT, "corpora/samples/ferry.txt"), "utf8");
  const documents = Math.ceil(BATCH_CHARACTERS / text.length);
  const records = Array.from({ length: documents }, (_, i) => `${JSON.stringify({ id: `${i}`, text })}\n`);
  writeFileSync(join(project, "ferry.txt"), text);
  writeFileSync(join(project, "ferry.md"), text);
  writeFileSync(join(project, "batch.jsonl"), records.join(""));

  assert.match(rhetor("parse ferry.txt").stdout, /ferry/);
  assert.match(rhetor("parse ferry.md --model rules --format table").stdout, /ferry/);
  assert.match(rhetor("parse ferry.txt --format html").stdout, /^<!doctype html>.*<script/is);
  assert.match(rhetor("coherence score ferry.txt --json").stdout, /"score":-?\d/);
  const batch = rhetor("parse batch.jsonl --format json --jobs 2");
  assert.equal(batch.stdout.trimEnd().split("\n").length, documents);
  assert.match(batch.stderr, /on 2 workers/);
  const refusal = rhetor("parse ferry.txt --model accurate", 2).stderr;
  assert.match(refusal, /^rhetor: .*npm install .*onnxruntime-node\S*\n$/);
}

function checkLibrary(): void {
  writeFileSync(join(project, "program.ts"), PROGRAM);
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions: COMPILER_OPTIONS }));
  run("node", [join(ROOT, "node_modules/typescript/bin/tsc")]);
  assert.equal(run("node", ["program.js"]).stdout, "3 true number true number 200\n");
}

try {
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
  run("npm", ["install", "--no-audit", "--no-fund", process.argv[2] ?? pack()]);
  checkContents();
  checkCommand();
  checkLibrary();
  console.log(`The installed package works on Node ${process.version}.`);
} finally {
  rmSync(scratch, { recursive: true });
}
