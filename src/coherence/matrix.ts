import type { Analysis } from "../document/analysis.js";
import type { Document, TokenSpan } from "../document/document.js";
import { InputError } from "../document/input-error.js";
import { loadCoherenceGrammar } from "./grammar.js";
import { parsedText } from "./parsed-text.js";
import type { ParsedText } from "./parsed-text.js";
import { pdtbRelations, relationsThroughout } from "./pdtb-relations.js";
import type { PdtbRelation } from "./pdtb-relations.js";
import { pdtbRoles, rstRoles } from "./roles.js";
import type { RoleSet, RoleSpan } from "./roles.js";
import { documentTerms } from "./terms.js";

/** The discourse role matrix of Lin et al. (2011), section 4.1: a row for each sentence, and a column for each term. */
export interface RoleMatrix {
  readonly sentenceCount: number;
  /** In order of first occurrence. */
  readonly columns: readonly Column[];
}

export interface Column {
  readonly term: string;
  /** How many tokens of the text have this term. */
  readonly frequency: number;
  /** In text order. Nil cells are left out. */
  readonly cells: readonly Cell[];
}

export interface Cell {
  readonly sentence: number;
  /** Distinct, and at least one. */
  readonly roles: readonly string[];
}

export interface MatrixOptions {
  /** Default: `pdtb`. */
  readonly roles?: RoleSet;
  /** A folder whose tables replace the built-in ones. */
  readonly grammar?: string;
}

/** The matrix of a document, from the best tree of its analysis. */
export function roleMatrix(document: Document, analysis: Analysis, options: MatrixOptions = {}): RoleMatrix {
  const grammar = loadCoherenceGrammar(options.grammar);
  const text = parsedText(document, analysis, grammar.relationSets);
  const spans =
    options.roles === "rst"
      ? rstRoles(text, grammar.relationSets)
      : pdtbRoles(relationsThroughout(withKnownSet(text), grammar));
  return buildMatrix(document.sentences, documentTerms(document, grammar.closedClass), spans);
}

/** Relations in the style of the PDTB, from the best tree of a document's analysis. */
export function findPdtbRelations(
  document: Document,
  analysis: Analysis,
  options: Pick<MatrixOptions, "grammar"> = {},
): PdtbRelation[] {
  const grammar = loadCoherenceGrammar(options.grammar);
  return pdtbRelations(withKnownSet(parsedText(document, analysis, grammar.relationSets)), grammar);
}

function withKnownSet(text: ParsedText): ParsedText {
  if (text.relationSet !== undefined) return text;
  throw new InputError(
    "these relations belong to no known set, so they have no PDTB classes. " +
      "Use the rst roles, or describe the set in the relations folder of a --grammar folder.",
  );
}

/** The matrix of a document, from PDTB relations that come from elsewhere, such as a pipe file. */
export function pdtbMatrix(
  document: Document,
  relations: readonly PdtbRelation[],
  options: Pick<MatrixOptions, "grammar"> = {},
): RoleMatrix {
  const terms = documentTerms(document, loadCoherenceGrammar(options.grammar).closedClass);
  return buildMatrix(document.sentences, terms, pdtbRoles(relations));
}

/** The matrix of any terms (one or none for each token) and any roles. */
export function buildMatrix(
  sentences: readonly TokenSpan[],
  terms: readonly (string | undefined)[],
  spans: readonly RoleSpan[],
): RoleMatrix {
  type OpenCell = { sentence: number; roles: string[] };
  const columns = new Map<string, { term: string; frequency: number; cells: OpenCell[] }>();
  const cellOfToken = new Array<OpenCell | undefined>(terms.length);
  sentences.forEach(({ startToken, endToken }, sentence) => {
    for (let token = startToken; token < endToken; token++) {
      const term = terms[token];
      if (term === undefined) continue;
      const column = columns.get(term) ?? { term, frequency: 0, cells: [] };
      columns.set(term, column);
      column.frequency++;
      if (column.cells.at(-1)?.sentence !== sentence) column.cells.push({ sentence, roles: [] });
      cellOfToken[token] = column.cells.at(-1);
    }
  });
  for (const { startToken, endToken, role } of spans) {
    for (let token = startToken; token < endToken; token++) {
      const roles = cellOfToken[token]?.roles;
      if (roles && !roles.includes(role)) roles.push(role);
    }
  }
  for (const column of columns.values()) column.cells = column.cells.filter((cell) => cell.roles.length > 0);
  return { sentenceCount: sentences.length, columns: [...columns.values()] };
}
