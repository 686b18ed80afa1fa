import type { Command } from "commander";
import type { ChunkTask, SummarizeTask } from "../batch/task.js";
import { addParserOptions, beamOption, offsetsOption, wholeNumber } from "./options.js";
import type { Call } from "./options.js";

const wordCount = wholeNumber(1, 1_000_000_000);

export function addSummarizeCommands(program: Command): void {
  addParserOptions(program.command("summarize").description("shorten each document to its most nuclear units"))
    .requiredOption("--words <n>", "the most words in a summary", wordCount)
    .option("--json", "write JSON Lines, with each document's id and the offsets of the chosen units")
    .addOption(beamOption())
    .addOption(offsetsOption())
    .action(async (inputs: string[], call: Call<SummarizeTask>) => {
      await (await import("./run-task.js")).runTask(inputs, { ...call, command: "summarize" });
    });

  addParserOptions(program.command("chunk").description("cut each document at its weakest joints, as JSON Lines"))
    .requiredOption("--max-words <n>", "the most words in a chunk", wordCount)
    .addOption(beamOption())
    .addOption(offsetsOption())
    .action(async (inputs: string[], call: Call<ChunkTask>) => {
      await (await import("./run-task.js")).runTask(inputs, { ...call, command: "chunk" });
    });
}
