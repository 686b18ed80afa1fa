import { InvalidArgumentError, Option } from "commander";
import type { Command } from "commander";
import { DEFAULT_FOLDS, DEFAULT_PERMUTATIONS, DEFAULT_WEAKEST, MOST_PERMUTATIONS } from "../coherence/defaults.js";
import { ROLE_SETS } from "../coherence/roles.js";
import { DEFAULT_MAX_LENGTH, DEFAULT_SALIENCE, LONGEST_TRANSITION } from "../coherence/transitions.js";
import { addInputOptions, addRunOptions, beamOption, grammarOption, modelOption, wholeNumber } from "./options.js";

const MAX_COUNT = 1_000_000;
const MAX_FOLDS = 100;

export function addCoherenceCommand(program: Command): void {
  const coherence = program.command("coherence").description("score how well a text's sentences follow one another");
  const subcommand = (name: string, description: string): Command =>
    addInputOptions(coherence.command(name).description(description)).addOption(
      new Option(modelOption().flags, `the parser: ${modelOption().description}`),
    );

  addRunOptions(subcommand("score", "score each text, and quote its weakest transitions"))
    .addOption(scorerOption())
    .option(
      "--shuffles <n>",
      `shuffles to compare it with (default: up to ${DEFAULT_PERMUTATIONS})`,
      wholeNumber(0, MOST_PERMUTATIONS),
    )
    .option("--weakest <n>", "how many transitions to quote", wholeNumber(0, MAX_COUNT), DEFAULT_WEAKEST)
    .option("--json", "one line a document")
    .action(async (inputs, call) => {
      const { terminalLook } = await import("./output.js");
      await (await import("./run-task.js")).runTask(inputs, { ...call, ...terminalLook(call.out), command: "score" });
    });

  subcommand("rank", "order versions of a text, the most coherent first")
    .addOption(scorerOption())
    .option("--json", "one line a version")
    .action(async (inputs, call) => (await import("./coherence-rank.js")).runRank(inputs, call));

  addTransitionOptions(subcommand("matrix", "print the discourse role matrix and its transition probabilities"))
    .addOption(beamOption())
    .addOption(grammarOption())
    .addOption(new Option("--roles <set>", "one role set (default: both)").choices(ROLE_SETS))
    .option("--tree <path>", "use this RST tree (.dis, .rs3): a file, or a folder matched by stem")
    .addOption(new Option("--pdtb <path>", "use these PDTB relations (.pipe), likewise").conflicts(["tree", "roles"]))
    .addOption(
      new Option("--pdtb-relations", "list the PDTB-style relations, and not the matrix").conflicts(["pdtb", "roles"]),
    )
    .option("--top <n>", "how many terms and transitions to show", wholeNumber(1, MAX_COUNT), 6)
    .option("--json", "one line a document, with every term and transition")
    .action(async (inputs, call) => (await import("./coherence-matrix.js")).runMatrix(inputs, call));

  addTransitionOptions(subcommand("train", 'learn from texts by shuffling them, or from JSON Lines with a "score"'))
    .requiredOption("--out <file>", "where to write the model, for --scorer")
    .option("--shuffles <n>", "for each text without a score", wholeNumber(1, MOST_PERMUTATIONS), DEFAULT_PERMUTATIONS)
    .addOption(seedOption())
    .action(async (inputs, call) => (await import("./coherence-train.js")).runTrain(inputs, call));

  addTransitionOptions(subcommand("experiment", "tell texts from their permutations, as in Table 4 of Lin et al. 2011"))
    .option(
      "--permutations <n|file>",
      "how many for each text, or a JSON file of given ones",
      countOrFile,
      DEFAULT_PERMUTATIONS,
    )
    .option("--folds <k>", "folds of cross-validation by document", wholeNumber(2, MAX_FOLDS), DEFAULT_FOLDS)
    .addOption(new Option("--test <path>", "train on the inputs, and test on these texts").conflicts("folds"))
    .option("--drop-opening <regex>", "remove each text's opening, up to the sentence that matches", pattern)
    .addOption(seedOption())
    .option("--curves <file>", "draw the learning curves in this SVG file")
    .option("--features <file>", "write the features in SVMlight's ranking format, and their names in FILE.names")
    .option("--json", "the results as one line")
    .action(async (inputs, call) => (await import("./coherence-experiment.js")).runExperimentCommand(inputs, call));
}

function addTransitionOptions(command: Command): Command {
  return command
    .option("--max-length <n>", "the longest transition", wholeNumber(1, LONGEST_TRANSITION), DEFAULT_MAX_LENGTH)
    .option("--salience <n>", "the least frequency of a salient term", wholeNumber(1, MAX_COUNT), DEFAULT_SALIENCE);
}

function scorerOption(): Option {
  return new Option("--scorer <file>", "a model that `coherence train` wrote (default: the shipped one)");
}

function seedOption(): Option {
  return new Option("--seed <n>", "of all random choices").argParser(wholeNumber(0, 2 ** 31 - 1)).default(1);
}

function countOrFile(value: string): number | string {
  return /^[-\d.]+$/.test(value) ? wholeNumber(1, MOST_PERMUTATIONS)(value) : value;
}

function pattern(value: string): RegExp {
  try {
    return new RegExp(value);
  } catch (error) {
    throw new InvalidArgumentError(`${(error as SyntaxError).message}.`);
  }
}
