import { InputError } from "../document/input-error.js";

/** The 22 relations of LeThanh et al. 2004, section 4. */
export const PAPER_RELATIONS: readonly string[] = `list sequence condition otherwise hypothetical antithesis contrast
  concession cause result cause-result purpose solutionhood circumstance manner means interpretation evaluation summary
  elaboration explanation joint`.split(/\s+/);

const ROLES = ["satellite", "nucleus", "member"] as const;

/** What a rule, cue or device says of the span that bears it. A `member` is one nucleus of several. */
export interface Signal {
  readonly relation: string;
  readonly role: (typeof ROLES)[number];
  /** How certain the signal is, from 0 to 100. */
  readonly score: number;
}

export function parseSignal(relation: string, role: string, score: string): Signal {
  if (!/^\d+$/.test(score) || Number(score) > 100) throw new InputError(`a score is from 0 to 100, not "${score}".`);
  return {
    relation: oneOf(relation, PAPER_RELATIONS, "relation"),
    role: oneOf(role, ROLES, "role"),
    score: Number(score),
  };
}

export function oneOf<T extends string>(value: string, choices: readonly T[], what: string): T {
  const choice = choices.find((candidate) => candidate === value);
  if (choice === undefined) throw new InputError(`"${value}" is not a ${what}. Use one of: ${choices.join(", ")}.`);
  return choice;
}

/** Runs a parser of one line, and adds the file and line to what it refuses. */
export function atLine<T>(file: string, line: number, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.problem, { file, line }) : error;
  }
}

export function expectColumns(cells: readonly string[], columns: readonly string[]): void {
  if (cells.length === columns.length) return;
  throw new InputError(`expected ${columns.length} columns, two or more spaces apart: ${columns.join(", ")}.`);
}
