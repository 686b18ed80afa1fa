import { Option } from "commander";
import type { Command } from "commander";
import { LIMITS } from "../document/limits.js";
import { OUTPUT_FORMATS } from "../writers.js";
import { addInputOptions, beamOption, grammarOption, modelOption, outOption, wholeNumber } from "./options.js";
import type { ParseCall, SegmentCall } from "./run-parser.js";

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
    .addOption(
      new Option("--offsets <unit>", "the unit of offsets in JSON").choices(["utf16", "codepoints"]).default("utf16"),
    )
    .action(async (inputs: string[], options: ParseCall, command: Command) => {
      await (await import("./run-parser.js")).runParse(inputs, options, command);
    });

  addParserOptions(program.command("segment").description("split each document into EDUs, one a line"))
    .addOption(
      new Option("--format <format>", "EDU lines, or the formats of DISRPT")
        .choices(["edus", "tok", "conllu"])
        .default("edus"),
    )
    .action(async (inputs: string[], options: SegmentCall) => {
      await (await import("./run-parser.js")).runSegment(inputs, options);
    });
}

function addParserOptions(command: Command): Command {
  return addInputOptions(command)
    .addOption(modelOption())
    .addOption(grammarOption())
    .option("--explain", "show the rule behind each boundary and the cues behind each relation")
    .addOption(outOption());
}
