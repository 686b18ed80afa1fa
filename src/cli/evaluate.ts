import { Option } from "commander";
import type { Command } from "commander";
import type { EvaluateOptions } from "../evaluate-corpus.js";
import type { ReportOptions } from "../evaluation/report.js";
import { jsonLine } from "../formats/json.js";
import { beamOption, encodingOption, grammarOption, modelOption, wholeNumber } from "./options.js";
import { fail, print, warn } from "./terminal.js";

interface EvaluateFlags extends EvaluateOptions, ReportOptions {
  readonly json?: boolean;
}

const SPLIT_CHOICES: readonly NonNullable<EvaluateOptions["split"]>[] = [
  "train",
  "dev",
  "test",
  "test2",
  "double",
  "all",
];

export function addEvaluateCommand(program: Command): void {
  program
    .command("evaluate")
    .description("score a model or predicted trees against gold trees: seven levels and Parseval")
    .argument("<gold>", "a folder of gold trees, GUM as cloned, the RST-DT, or one file")
    .addOption(modelOption().conflicts(["predicted", "agreement"]))
    .addOption(new Option("--predicted <dir>", "score these trees instead of a model's").conflicts("agreement"))
    .option("--agreement [dir]", "score a second annotation (default: the RST-DT's double folder)")
    .option("--against <system>", "compare with a second folder of trees or model, by a paired bootstrap")
    .option("--syntax <dir>", "the syntax trees, if they are not beside the gold trees")
    .addOption(
      new Option("--from <format>", "with text, a model starts from the raw text and not from syntax trees").choices([
        "ptb",
        "text",
      ]),
    )
    .addOption(
      new Option("--split <name>", "the part of the corpus (default: test, if it has one)").choices(SPLIT_CHOICES),
    )
    .option("--gold-edus", "give the model the gold segmentation")
    .addOption(beamOption())
    .addOption(grammarOption())
    .option("--fine", "Parseval compares the gold corpus's labels, not their classes")
    .option("--no-map", "Parseval takes predictions in another relation set as they stand")
    .option("--samples <n>", "bootstrap samples (default: 10000)", wholeNumber(100, 1_000_000))
    .option("--seed <n>", "the bootstrap's seed (default: 1)", wholeNumber(0, 2 ** 32 - 1))
    .option("--by-document", "add a table by document")
    .option("--by-genre", "add a table by genre")
    .option("--by-relation", "add a table by relation")
    .option("--json", "print one JSON object, with all tables")
    .addOption(encodingOption())
    .action(evaluate);
}

async function evaluate(gold: string, flags: EvaluateFlags, command: Command): Promise<void> {
  if (flags.goldEdus && (flags.predicted ?? flags.agreement) !== undefined && flags.against === undefined) {
    command.error("error: --gold-edus is for a model. Trees on disk are scored with the EDUs that they have.");
  }
  if (flags.agreement === true && flags.split === "double") {
    command.error("error: --agreement already scores the double split against the main one. Leave --split double out.");
  }
  const { evaluateCorpus } = await import("../evaluate-corpus.js");
  const { writeReport } = await import("../evaluation/report.js");
  const evaluation = await evaluateCorpus(gold, { ...flags, warn, fail });
  await print(flags.json ? jsonLine(evaluation) : writeReport(evaluation, flags));
}
