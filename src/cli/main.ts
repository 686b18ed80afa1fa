import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { InputError } from "../document/input-error.js";
import { printable } from "../formats/printable.js";
import { addCoherenceCommand } from "./coherence.js";
import { addEvaluateCommand } from "./evaluate.js";
import { refuseMissingValues } from "./options.js";
import { addParseCommands } from "./parse.js";
import { addRelationsCommand } from "./relations.js";
import { addConvertCommand } from "./convert.js";
import { addServeCommand } from "./serve.js";
import { addSummarizeCommands } from "./summarize.js";
import { addSyntaxCommand } from "./syntax.js";
import { addTrainCommand } from "./train.js";
import { fail, watchOutput } from "./terminal.js";

const COMMANDS: readonly ((program: Command) => void)[] = [
  addParseCommands,
  addSyntaxCommand,
  addSummarizeCommands,
  addConvertCommand,
  addEvaluateCommand,
  addTrainCommand,
  addCoherenceCommand,
  addRelationsCommand,
  addServeCommand,
];

/** Runs the command. Exit 0: all done. 1: some input failed, and the rest was written. 2: a wrong call. */
export async function main(): Promise<void> {
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")) as {
    version: string;
  };
  const program = new Command("rhetor")
    .description("Rhetorical Structure Theory trees and coherence for English text")
    .version(version)
    .showHelpAfterError("(--help lists the options)")
    .configureOutput({ outputError: (message, write) => write(message.split("\n").map(printable).join("\n")) })
    .hook("preAction", (_, command) => refuseMissingValues(command))
    .exitOverride();
  for (const add of COMMANDS) add(program);
  watchOutput();
  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) fail(error);
    if (isWrongCall(error)) process.exitCode = 2;
  }
}

/** A refusal that ends the run and names no file, such as that of an unknown model, is about the call itself. */
function isWrongCall(error: unknown): boolean {
  if (error instanceof CommanderError) return error.exitCode !== 0;
  return error instanceof InputError && error.place.file === undefined;
}
