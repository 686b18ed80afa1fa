import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "@jest/globals";
import { Ajv } from "ajv";
import { folderWith } from "../evaluation/fixtures.js";

const LAUNCHER = fileURLToPath(new URL("../../bin/rhetor.js", import.meta.url));
const RAIN = "(S (NP (PRP It)) (VP (VBD rained)) (. .))\n";
/** Makes an input large enough for two workers, at no cost in parsing. */
const PADDING = " ".repeat(800_000);
const onPosix = process.platform === "win32" ? describe.skip : describe;

const argsOf = (call: string) => [
  LAUNCHER,
  ...call.split(" "),
  ...(call.includes("--model") ? [] : ["--model", "rules"]),
];
const record = (id: string, text: unknown) => JSON.stringify({ id, text });
const records = (stdout: string) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

function rhetor(cwd: string, call: string, input = "") {
  return spawnSync(process.execPath, argsOf(call), { cwd, input, encoding: "utf8" });
}

function start(cwd: string, call: string) {
  const child = spawn(process.execPath, argsOf(call), { cwd });
  return { child, stderr: text(child.stderr), ending: once(child, "close") };
}

describe("the pool", () => {
  const LINES = [
    record("long", "We left because it rained. ".repeat(400)),
    record("trees", RAIN),
    "{cut",
    record("undecoded", "It is \uFFFD."),
    record("blank", " "),
    record("number", 1),
    record("short", "Go."),
  ];
  const folder = folderWith({ "r.jsonl": `${LINES.join("\n")}\n${PADDING}` });

  test("gives what one thread gives, messages included, with an error record for each bad document", () => {
    const [one, two] = [1, 2].map((jobs) => rhetor(folder, `parse r.jsonl --format json --jobs ${jobs}`));
    expect([two.status, two.stdout]).toEqual([1, one.stdout]);
    expect(records(two.stdout).map(({ id, error }) => [id, error !== undefined])).toEqual([
      ["long", false],
      ["trees", false],
      [null, true],
      ["undecoded", false],
      ["blank", true],
      ["number", true],
      ["short", false],
    ]);
    expect(two.stderr.match(/(?<=r.jsonl:)\d/g)).toEqual(["2", "3", "4", "5", "6"]);
    expect(two.stderr).toMatch(/4 documents done, 3 failed, in .* s on 2 workers.\n$/);
    expect(two.stderr.replace(/, in .*\n$/, "")).toBe(one.stderr.replace(/, in .*\n$/, ""));
  });

  test("takes over a stream that proves to be long", () => {
    const lines = [record("a", `Go.${PADDING}`), record("b", "Stay."), record("c", "Wait.")];
    expect(rhetor(folder, "summarize --words 5 --from jsonl --jobs 2", lines.join("\n"))).toMatchObject({
      status: 0,
      stdout: "Go.\nStay.\nWait.\n",
      stderr: expect.stringContaining("on 2 workers"),
    });
  });

  test("reports a wrong model once, as a wrong call, and writes nothing", () => {
    const { status, stderr } = rhetor(folder, "parse r.jsonl --jobs 2 --model none --out out");
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^rhetor: there is no model[^\n]*\n$/)]);
    expect(existsSync(join(folder, "out"))).toBe(false);
  });
});

test("any slice of JSON Lines gives a line a record, and --allow-errors exits with 0", () => {
  const call = "parse --from jsonl --format json --allow-errors";
  const { status, stdout } = rhetor(".", call, `[\n${record("a", "Go.")}`);
  expect([status, records(stdout)]).toMatchObject([0, [{ id: null, error: expect.any(String) }, { id: "a" }]]);
  expect(rhetor(".", call, "")).toMatchObject({ status: 0, stdout: "", stderr: "" });
});

test("the schema describes every line of a batch, error records included", () => {
  const isValid = new Ajv().compile(JSON.parse(readFileSync("schema/analysis.schema.json", "utf8")));
  const lines = [record("good", "Go."), record("blank", " "), "{cut"];
  const written = records(rhetor(".", "parse --from jsonl --format json", lines.join("\n")).stdout);
  expect(written.map((line) => isValid(line))).toEqual([true, true, true]);
  expect(isValid({ version: 1, id: "neither" })).toBe(false);
});

test("several files in a format of one document, with no --out, are a wrong call", () => {
  const folder = folderWith({ "a.mrg": RAIN, "b.mrg": RAIN });
  const refusal = { status: 2, stdout: "", stderr: expect.stringMatching(/^rhetor: there are 2 inputs.*--out.*\n$/) };
  expect(rhetor(folder, "parse . --format rs3")).toMatchObject(refusal);
});

test("a stream in such a format stops at its second document", () => {
  const lines = ["a", "b", "c"].map((id) => record(id, "Go."));
  const { status, stdout, stderr } = rhetor(".", "parse --from jsonl --format rs3", lines.join("\n"));
  expect([status, stdout.match(/<rst>/g), stderr.match(/--out/g)]).toEqual([1, ["<rst>"], ["--out"]]);
});

onPosix("results inside an input folder", () => {
  test("are not read by a resumed run", () => {
    const folder = folderWith({ "a.mrg": RAIN, "b.mrg": RAIN, "out/a.summary.txt": "Earlier.\n" });
    const { status, stderr } = rhetor(folder, "summarize . --words 5 --out out --resume");
    expect([status, stderr]).toEqual([0, expect.stringContaining("1 document done, 1 skipped")]);
    expect(readdirSync(join(folder, "out"))).toEqual(["a.summary.txt", "b.summary.txt"]);
  });

  test("do not hide the inputs that they were made from, nor are a user's files taken for them", () => {
    const folder = folderWith({
      "a.txt": "Go.",
      "a.edus": "",
      "b.txt": "Stay.",
      "b.edus": "Stay.\n",
      "c.edus": "Mine.\n",
    });
    const { stderr } = rhetor(folder, "segment . --out . --resume");
    expect(stderr).toMatch(/c.edus: this is an input[^]*1 document done, 1 failed, 1 skipped/);
    expect(readFileSync(join(folder, "a.edus"), "utf8")).toContain("Go.");
  });

  test("do not hide an input of the same name while standard output goes there", () => {
    const cwd = folderWith({ "a.txt": "Go." });
    spawnSync("sh", ["-c", 'exec "$@" > a.conllu', "sh", process.execPath, ...argsOf("segment . --format conllu")], {
      cwd,
    });
    expect(readFileSync(join(cwd, "a.conllu"), "utf8")).toContain("1\tGo\t");
  });

  test.each([
    [".", 0, /z.jsonl: skipped/, 1],
    ["a.mrg z.jsonl", 1, /z.jsonl: this input is also the output/, 0],
  ])("are not read while standard output goes there: parse %s", (inputs, status, message, lines) => {
    const cwd = folderWith({ "a.mrg": RAIN });
    const args = ["-c", 'exec "$@" > z.jsonl', "sh", process.execPath, ...argsOf(`parse ${inputs} --format json`)];
    const result = spawnSync("sh", args, { cwd, encoding: "utf8" });
    expect(result).toMatchObject({ status, stderr: expect.stringMatching(message) });
    expect(readFileSync(join(cwd, "z.jsonl"), "utf8").split("\n")).toHaveLength(lines + 1);
  });
});

onPosix("a run that is cut short", () => {
  const NAMES = Array.from({ length: 400 }, (_, i) => `d${i}`);
  const folder = folderWith(Object.fromEntries(NAMES.map((name) => [`in/${name}.mrg`, RAIN])));

  test("by Ctrl-C leaves whole files, and --resume does the rest", async () => {
    const lines = ["a", "b"].map((id) => `${record(id, "Go.")}\n`);
    const { child, stderr, ending } = start(folder, "segment --from jsonl --out out");
    child.stdin.write(lines[0]);
    while (!existsSync(join(folder, "out/a.edus"))) await setTimeout(10);
    child.kill("SIGINT");
    expect(await ending).toEqual([null, "SIGINT"]);
    expect(await stderr).toMatch(/stopped after 1 document done.*--resume/);
    const resumed = rhetor(folder, "segment --from jsonl --out out --resume", lines.join(""));
    expect(resumed).toMatchObject({ status: 0, stderr: expect.stringContaining("1 document done, 1 skipped") });
    expect(readdirSync(join(folder, "out"))).toEqual(["a.edus", "b.edus"]);
    expect(readFileSync(join(folder, "out/b.edus"), "utf8")).toBe("Go.\n");
  });

  test("by Ctrl-C gives a slow reader whole lines, as many as the summary counts", async () => {
    const cwd = folderWith({ "r.jsonl": `${record("a", "Go.".padEnd(2_000_000))}\n`.repeat(3) });
    const { child, stderr, ending } = start(cwd, "parse r.jsonl --format json --jobs 1");
    await once(child.stdout, "readable");
    child.kill("SIGINT");
    await setTimeout(100);
    const { length } = records(await text(child.stdout));
    expect([await ending, await stderr]).toEqual([[null, "SIGINT"], expect.stringContaining(`after ${length} doc`)]);
  });

  test("by a closed pipe ends quietly", async () => {
    const { child, stderr, ending } = start(folder, "parse in --format json");
    child.stdout.destroy();
    expect([await ending, await stderr]).toEqual([[0, null], ""]);
  });

  // A limit on the size of files cuts a write short, as a full disk does.
  test.each([
    ["--out cut", /a.json: cannot write it/],
    ["> cut.json", /cannot write the output/],
  ])("by a short write with %s fails, and leaves no partial result file", (target, message) => {
    const cwd = folderWith({ "a.mrg": RAIN.repeat(30), "cut/.keep": "" });
    const script = `ulimit -f 1; exec "$@" ${target}`;
    const args = ["-c", script, "sh", process.execPath, ...argsOf("parse a.mrg --format json")];
    expect(spawnSync("sh", args, { cwd, encoding: "utf8" })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
    expect(readdirSync(join(cwd, "cut"))).toEqual([".keep"]);
  });
});
