import { Option } from "commander";
import type { Command } from "commander";
import { ROLE_SETS } from "../coherence/roles.js";
import type { RoleSet } from "../coherence/roles.js";
import {
  DEFAULT_MAX_LENGTH,
  DEFAULT_SALIENCE,
  LONGEST_TRANSITION,
  transitionProbabilities,
} from "../coherence/transitions.js";
import { addInputOptions, beamOption, grammarOption, modelOption, wholeNumber } from "./options.js";
import type { InputOptions } from "./options.js";
import { print } from "./terminal.js";

interface MatrixCommandOptions extends InputOptions {
  readonly model?: string;
  readonly beam: number;
  readonly grammar?: string;
  readonly roles?: RoleSet;
  readonly maxLength: number;
  readonly salience: number;
  readonly top: number;
  readonly json?: boolean;
}

const MATRIX_JSON_VERSION = 1;
const MAX_COUNT = 1_000_000;

export function addCoherenceCommand(program: Command): void {
  const coherence = program.command("coherence").description("model coherence by discourse roles (Lin et al. 2011)");
  const matrix = coherence
    .command("matrix")
    .description("print the discourse role matrix and its transition probabilities");
  addInputOptions(matrix)
    .addOption(modelOption())
    .addOption(beamOption())
    .addOption(grammarOption())
    .addOption(new Option("--roles <set>", "one role set (default: both)").choices(ROLE_SETS))
    .option("--max-length <n>", "the longest transition", wholeNumber(1, LONGEST_TRANSITION), DEFAULT_MAX_LENGTH)
    .option("--salience <n>", "the least frequency of a salient term", wholeNumber(1, MAX_COUNT), DEFAULT_SALIENCE)
    .option("--top <n>", "how many terms and transitions to show", wholeNumber(1, MAX_COUNT), 6)
    .option("--json", "one line a document, with every term and transition")
    .action(printMatrices);
}

async function printMatrices(inputs: string[], options: MatrixCommandOptions): Promise<void> {
  const { loadCoherenceGrammar } = await import("../coherence/grammar.js");
  const { roleMatrix } = await import("../coherence/matrix.js");
  const { jsonLine } = await import("../formats/json.js");
  const { loadParser } = await import("../parser.js");
  const { drawMatrix, drawTransitions } = await import("../rendering/matrix.js");
  const { printable } = await import("../rendering/printable.js");
  const { forEachDocument } = await import("./batch.js");

  const { model, beam, grammar, top } = options;
  const layout = { top, width: process.stdout.columns || undefined };
  // A mistake in the grammar ends the run here, and is not reported again for each document.
  loadCoherenceGrammar(grammar);
  const parser = await loadParser(model, { grammar });
  await forEachDocument(inputs, options, async (document) => {
    const { id, sentences } = document;
    const analysis = await parser.parse(document, { beam });
    const results = (options.roles ? [options.roles] : ROLE_SETS).map((roles) => {
      const matrix = roleMatrix(document, analysis, { roles, grammar });
      return { roles, matrix, probabilities: transitionProbabilities(matrix, options) };
    });
    if (options.json) {
      const matrices = results.map(({ roles, matrix, probabilities }) => [
        roles,
        { columns: matrix.columns, ...probabilities },
      ]);
      await print(
        jsonLine({
          version: MATRIX_JSON_VERSION,
          id,
          sentenceCount: sentences.length,
          ...Object.fromEntries(matrices),
        }),
      );
      return;
    }
    for (const { roles, matrix, probabilities } of results) {
      await print(
        `${printable(id)}, ${roles} roles: ${drawMatrix(matrix, layout)}\n${drawTransitions(probabilities, layout)}\n`,
      );
    }
  });
}
