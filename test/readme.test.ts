import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { expect, test } from "@jest/globals";
import { folderWith } from "./evaluation/fixtures.js";

function blocksOf(file: string, language: string): string[] {
  const blocks = readFileSync(file, "utf8").matchAll(/^```(\w*)\n(.*?)^```$/gms);
  return [...blocks].filter(([, own]) => own === language).map(([, , code]) => code);
}

/** A folder that stands for a clone in which rhetor is linked. */
const home = folderWith({});
mkdirSync(join(home, "node_modules", ".bin"), { recursive: true });
symlinkSync(resolve("."), join(home, "node_modules", "rhetor"));
symlinkSync(resolve("bin/rhetor.js"), join(home, "node_modules", ".bin", "rhetor"));
for (const folder of ["bin", "corpora"]) symlinkSync(resolve(folder), join(home, folder));

function run(command: string, input = "") {
  const env = { ...process.env, PATH: join(home, "node_modules", ".bin") + delimiter + process.env.PATH };
  const { status, stdout, stderr } = spawnSync(command, { cwd: home, env, input, shell: true, encoding: "utf8" });
  expect({ status, problems: stderr.replace(/^rhetor: \d+ documents done.*\n/m, "") }).toEqual({
    status: 0,
    problems: "",
  });
  return stdout;
}

const commands = blocksOf("README.md", "sh")
  .flatMap((block) => block.trimEnd().split("\n"))
  .map((line) => line.replace(/^npm ci && /, ""))
  .filter((line) => line !== "npm test");

test.each(commands)("%s", (command) => {
  expect(run(command) === "").toBe(/ > | --out /.test(command));
});

test("the README's program prints the README's tree", () => {
  const [[program], [tree]] = [blocksOf("README.md", "js"), blocksOf("README.md", "")];
  expect(run("node --input-type=module", program).trimEnd()).toBe(tree.trimEnd());
});

test("the library page's program finds the cause", () => {
  expect(run("node --input-type=module", blocksOf("docs/library.md", "js")[0])).toMatch(/^causal-cause .*because/);
});
