import { InvalidArgumentError, Option } from "commander";
import type { Command } from "commander";
import type { CorpusOptions } from "../batch/run-corpus.js";
import type { Task } from "../batch/task.js";
import { LIMITS } from "../document/limits.js";
import { INPUT_FORMATS } from "../formats/source.js";
import type { InputFormat } from "../formats/source.js";

export interface InputOptions {
  readonly from?: InputFormat;
  readonly text?: string;
  readonly encoding?: string;
  readonly sentencePerLine?: boolean;
  readonly paragraphPerLine?: boolean;
}

export interface RunOptions extends CorpusOptions {
  readonly allowErrors?: boolean;
}

/** The options of a command that streams a corpus through a task. */
export type Call<T extends Task> = Omit<T, "command"> & RunOptions;

const MOST_JOBS = 1024;

export function wholeNumber(min: number, max: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

/**
 * Commander takes whatever follows a flag for its value, so `--out --resume` would make a folder of that name. An unset
 * shell variable gives the same, or an empty value.
 */
export function refuseMissingValues(command: Command): void {
  for (const option of command.options) {
    const value: unknown = command.getOptionValue(option.attributeName());
    if (typeof value !== "string" || /^[^-]/.test(value)) continue;
    const remedy = value === "" ? "" : ` If that is a path, write ./${value}.`;
    command.error(`error: option '${option.flags}' needs a value, and got '${value}'.${remedy}`);
  }
}

export function modelOption(): Option {
  return new Option("--model <name>", "fast (the default), accurate, rules, or a model file");
}

export function beamOption(): Option {
  return new Option("--beam <m>", "paths that the search keeps").argParser(wholeNumber(1, LIMITS.beam)).default(10);
}

export function grammarOption(): Option {
  return new Option("--grammar <dir>", "a folder of grammar files that replace the built-in ones");
}

export function outOption(): Option {
  return new Option("--out <dir>", "write one file a document into this folder");
}

export function offsetsOption(): Option {
  return new Option("--offsets <unit>", "the unit of offsets in JSON")
    .choices(["utf16", "codepoints"])
    .default("utf16");
}

export function encodingOption(): Option {
  return new Option("--encoding <name>", "the encoding of files without a byte order mark (default: utf-8)").argParser(
    (name) => {
      try {
        return new TextDecoder(name).encoding;
      } catch {
        throw new InvalidArgumentError("Give a name such as utf-8, utf-16le or windows-1252.");
      }
    },
  );
}

export function addInputOptions(command: Command): Command {
  return command
    .argument("[inputs...]", "files or folders; - is standard input", ["-"])
    .addOption(new Option("--from <format>", "the input format (default: by file ending)").choices(INPUT_FORMATS))
    .option("--text <path>", "the raw text of syntax trees: a file, or a folder matched by stem")
    .option("--sentence-per-line", "each line of text is one sentence")
    .option("--paragraph-per-line", "each line of plain text is one paragraph")
    .addOption(encodingOption());
}

export function addRunOptions(command: Command): Command {
  return command
    .addOption(outOption())
    .option(
      "--jobs <n>",
      "the most worker threads (default: one a core; a small job starts none)",
      wholeNumber(1, MOST_JOBS),
    )
    .option("--resume", "skip the documents that already have a file in --out")
    .option("--allow-errors", "exit with 0 even if some documents failed");
}

export function addParserOptions(command: Command): Command {
  return addRunOptions(addInputOptions(command).addOption(modelOption()).addOption(grammarOption()));
}
