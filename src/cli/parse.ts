import { Option } from "commander";
import type { Command } from "commander";
import type { ParseTask, SegmentTask } from "../batch/task.js";
import { LIMITS } from "../document/limits.js";
import { OUTPUT_FORMATS } from "../writers.js";
import { addParserOptions, beamOption, offsetsOption, wholeNumber } from "./options.js";
import type { Call } from "./options.js";

export function addParseCommands(program: Command): void {
  addParserOptions(program.command("parse").description("find the RST tree of each document"))
    .addOption(beamOption())
    .option("--trees <n>", "how many trees to give, best first", wholeNumber(1, LIMITS.trees), 1)
    .option("--relations <set>", "map the relations into this set (see: rhetor relations)")
    .option("--edus <path>", "use this segmentation: a .edus, .dis or .rs3 file, or a folder matched by stem")
    .addOption(
      new Option("--units <units>", "the leaves of the tree (default: edus)")
        .choices(["edus", "sentences"])
        .conflicts("edus"),
    )
    .addOption(new Option("--format <format>", "what to write").choices(OUTPUT_FORMATS).default("tree"))
    .addOption(offsetsOption())
    .addOption(explainOption())
    .action(async (inputs: string[], options: Call<ParseTask>, command: Command) => {
      await (await import("./run-parser.js")).runParse(inputs, options, command);
    });

  addParserOptions(program.command("segment").description("split each document into EDUs, one a line"))
    .addOption(
      new Option("--format <format>", "EDU lines, or the formats of DISRPT")
        .choices(["edus", "tok", "conllu"])
        .default("edus"),
    )
    .addOption(explainOption())
    .action(async (inputs: string[], options: Call<SegmentTask>) => {
      await (await import("./run-task.js")).runTask(inputs, { ...options, command: "segment" });
    });
}

function explainOption(): Option {
  return new Option("--explain", "show the rule behind each boundary and the cues behind each relation");
}
