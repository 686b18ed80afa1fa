import { extname } from "node:path";
import { analysisOver, pipeRelations } from "../coherence/given-structure.js";
import { COHERENCE_JSON_VERSION } from "../coherence/defaults.js";
import { loadCoherenceGrammar } from "../coherence/grammar.js";
import { findPdtbRelations, pdtbMatrix, roleMatrix } from "../coherence/matrix.js";
import type { RoleMatrix } from "../coherence/matrix.js";
import { quoteRelation } from "../coherence/quoted-relations.js";
import { ROLE_SETS } from "../coherence/roles.js";
import type { RoleSet } from "../coherence/roles.js";
import { transitionProbabilities } from "../coherence/transitions.js";
import type { TransitionOptions } from "../coherence/transitions.js";
import type { Analysis } from "../document/analysis.js";
import type { Document } from "../document/document.js";
import { inFile } from "../document/input-error.js";
import { ANALYSIS_ENDINGS, readAnalysisFile } from "../formats/analysis-files.js";
import { readWith } from "../formats/files.js";
import { companionsAt } from "../formats/inputs.js";
import { jsonLine } from "../formats/json.js";
import { readPipe } from "../formats/pdtb-pipe.js";
import { printable } from "../formats/printable.js";
import { loadParser } from "../parser.js";
import { readDocument } from "../read-document.js";
import { drawMatrix, drawPdtbRelations, drawTransitions } from "../rendering/matrix.js";
import { openBatch } from "./batch.js";
import type { InputOptions } from "./options.js";
import { fail, print, warn } from "./terminal.js";

interface MatrixCall extends InputOptions, TransitionOptions {
  readonly model?: string;
  readonly beam: number;
  readonly grammar?: string;
  readonly roles?: RoleSet;
  readonly tree?: string;
  readonly pdtb?: string;
  readonly pdtbRelations?: boolean;
  readonly top: number;
  readonly json?: boolean;
}

export async function runMatrix(inputs: readonly string[], call: MatrixCall): Promise<void> {
  const { beam, grammar, encoding } = call;
  // A mistake in the grammar ends the run here, and is not reported again for each document.
  loadCoherenceGrammar(grammar);
  const parser = await loadParser(call.model, { grammar });
  const trees = call.tree === undefined ? undefined : companionsAt(call.tree, ANALYSIS_ENDINGS);
  const pipes = call.pdtb === undefined ? undefined : companionsAt(call.pdtb, [".pipe", ""]);

  const fromTree = (document: Document, analysis: Analysis): Promise<void> => {
    if (call.pdtbRelations) {
      const relations = findPdtbRelations(document, analysis, { grammar }).map((relation) =>
        quoteRelation(document, relation),
      );
      const { id } = document;
      return print(
        call.json ? jsonLine({ version: COHERENCE_JSON_VERSION, id, relations }) : drawPdtbRelations(id, relations),
      );
    }
    const sets = call.roles ? [call.roles] : ROLE_SETS;
    return printMatrices(
      document,
      sets.map((roles) => [roles, roleMatrix(document, analysis, { roles, grammar })]),
      call,
    );
  };
  const fromTreeFile = (file: string, given?: Document): Promise<void> =>
    inFile(file, async () => {
      const analysis = await readAnalysisFile(file, { encoding, warn });
      const document = given ?? (await readDocument({ id: analysis.id, format: "text", content: analysis.text, file }));
      await fromTree(document, analysisOver(document, analysis));
    });
  const fromPipeFile = (file: string, document: Document): Promise<void> => {
    const options = { warn: (message: string) => warn(`${file}: ${message}`) };
    const relations = readWith(file, (source) => pipeRelations(document, readPipe(source), options), { encoding });
    return printMatrices(document, [["pdtb", pdtbMatrix(document, relations, { grammar })]], call);
  };
  const fromDocument = async (document: Document): Promise<void> => {
    if (pipes) return fromPipeFile(pipes.find(document.id), document);
    if (trees) return fromTreeFile(trees.find(document.id), document);
    return fromTree(document, await parser.parse(document, { beam }));
  };

  const isTree = (input: string): boolean =>
    !call.from && !trees && !pipes && ANALYSIS_ENDINGS.includes(extname(input).toLowerCase());
  for (const file of inputs.filter(isTree)) await fromTreeFile(file).catch(fail);
  const texts = inputs.filter((input) => !isTree(input));
  await openBatch(texts, call, parser).forEach(fromDocument);
}

async function printMatrices(
  { id, sentences }: Document,
  matrices: readonly (readonly [RoleSet, RoleMatrix])[],
  call: MatrixCall,
): Promise<void> {
  if (call.json) {
    const sets = matrices.map(([roles, matrix]) => [
      roles,
      { columns: matrix.columns, ...transitionProbabilities(matrix, call) },
    ]);
    return print(
      jsonLine({ version: COHERENCE_JSON_VERSION, id, sentenceCount: sentences.length, ...Object.fromEntries(sets) }),
    );
  }
  const layout = { top: call.top, width: process.stdout.columns || undefined };
  for (const [roles, matrix] of matrices) {
    const transitions = drawTransitions(transitionProbabilities(matrix, call), layout);
    await print(`${printable(id)}, ${roles} roles: ${drawMatrix(matrix, layout)}\n${transitions}\n`);
  }
}
