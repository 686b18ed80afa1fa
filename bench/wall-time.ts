import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { countWords, SAMPLES } from "./corpus.js";
import type { BenchDocument, Corpus } from "./corpus.js";
import type { DocumentFiles, Pipeline } from "./pipelines.js";
import type { Table } from "./table.js";

const LAUNCHER = fileURLToPath(new URL("../bin/rhetor.js", import.meta.url));
const RUNS = 5;

/** What a user of the command waits for, from the start of the process to its end. */
export function wallTime({ documents }: Corpus, pipelines: readonly Pipeline[]): Table {
  const byLength = documents.toSorted((a, b) => countWords([a]) - countWords([b]));
  const inputs = { "one paragraph": sampleParagraph(), "the median article": byLength[byLength.length >> 1] };
  const commands: [string, string[]][] = [
    ["Node alone", ["--eval", "0"]],
    ["--help", [LAUNCHER, "--help"]],
  ];
  const folder = mkdtempSync(join(tmpdir(), "rhetor-bench-"));
  try {
    for (const [input, document] of Object.entries(inputs)) {
      const files = write(document, join(folder, input));
      for (const { name, commandLine } of pipelines) {
        commands.push([`${name}: ${input}, ${countWords([document])} words`, [LAUNCHER, ...commandLine(files)]]);
      }
    }
    const rows = commands.map(([name, args]) => ({ Command: name, "Wall ms": medianMilliseconds(args) }));
    return { title: `Whole process: median of ${RUNS}`, rows };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The opening of the sample essay, where only a tree's first line is not indented, and no word holds a stop. */
function sampleParagraph(): BenchDocument {
  const read = (file: string): string => readFileSync(join(SAMPLES, file), "utf8");
  const [text] = read("fines.txt").split(/\r?\n/);
  const sentences = text.split(/(?<=[.?!]) /).length;
  return {
    id: "fines",
    text,
    trees: read("fines.mrg")
      .split(/^(?=\()/m, sentences)
      .join(""),
  };
}

function write({ text, trees }: BenchDocument, stem: string): DocumentFiles {
  const files = { text: `${stem}.txt`, trees: `${stem}.mrg` };
  writeFileSync(files.text, text);
  writeFileSync(files.trees, trees);
  return files;
}

function medianMilliseconds(args: readonly string[]): number {
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    execFileSync(process.execPath, args, { stdio: ["ignore", "ignore", "pipe"] });
    return performance.now() - start;
  });
  return Math.round(times.sort((a, b) => a - b)[RUNS >> 1]);
}
