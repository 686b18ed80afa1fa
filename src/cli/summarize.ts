import type { Command } from "commander";
import { offsetsOption } from "./convert.js";
import { addInputOptions, beamOption, grammarOption, modelOption, outOption, wholeNumber } from "./options.js";
import type { ChunkCall, SummarizeCall } from "./run-extracts.js";

const wordCount = wholeNumber(1, 1_000_000_000);

export function addSummarizeCommands(program: Command): void {
  addParserOptions(program.command("summarize").description("shorten each document to its most nuclear units"))
    .requiredOption("--words <n>", "the most words in a summary", wordCount)
    .option("--json", "write JSON Lines, with each document's id and the offsets of the chosen units")
    .action(async (inputs: string[], call: SummarizeCall) => {
      await (await import("./run-extracts.js")).runSummarize(inputs, call);
    });

  addParserOptions(program.command("chunk").description("cut each document at its weakest joints, as JSON Lines"))
    .requiredOption("--max-words <n>", "the most words in a chunk", wordCount)
    .action(async (inputs: string[], call: ChunkCall) => {
      await (await import("./run-extracts.js")).runChunk(inputs, call);
    });
}

function addParserOptions(command: Command): Command {
  addInputOptions(command);
  for (const option of [modelOption, beamOption, grammarOption, offsetsOption, outOption]) command.addOption(option());
  return command;
}
