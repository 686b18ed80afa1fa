import { Option } from "commander";
import type { Command } from "commander";
import { ANALYSIS_FORMATS } from "../formats/analysis-formats.js";
import { OUTPUT_FORMATS } from "../writers.js";
import { encodingOption, grammarOption, offsetsOption, outOption } from "./options.js";
import type { ConvertCall } from "./run-convert.js";

export function addConvertCommand(program: Command): void {
  program
    .command("convert")
    .description("write RST trees in another format")
    .argument("[inputs...]", "files of trees, or folders of them; - is standard input", ["-"])
    .addOption(new Option("--format <format>", "what to write").choices(OUTPUT_FORMATS).makeOptionMandatory())
    .addOption(new Option("--from <format>", "the input format (default: by file ending)").choices(ANALYSIS_FORMATS))
    .addOption(
      new Option("--shape <shape>", "keep the nodes, binarise, or merge runs of one multinuclear relation").choices([
        "given",
        "binary",
        "nary",
      ]),
    )
    .addOption(outOption())
    .addOption(offsetsOption())
    .addOption(encodingOption())
    .addOption(grammarOption())
    .action(async (inputs: string[], call: ConvertCall) => {
      await (await import("./run-convert.js")).runConvert(inputs, call);
    });
}
