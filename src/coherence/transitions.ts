import { InputError } from "../document/input-error.js";
import type { Cell, Column, RoleMatrix } from "./matrix.js";

/** The role of a term in a sentence where it plays none. */
export const NIL = "nil";

/** The values that Lin et al. (2011) tuned, in their section 5. */
export const DEFAULT_MAX_LENGTH = 3;
export const DEFAULT_SALIENCE = 2;
/** A window yields the product of its cells' sizes, so the work grows exponentially with the length. */
export const LONGEST_TRANSITION = 5;

/** The roles of one term in consecutive sentences. */
export interface Transition {
  readonly roles: readonly string[];
  readonly count: number;
  readonly probability: number;
}

/** The transitions of one length in one matrix. */
export interface Distribution {
  readonly length: number;
  /** The denominator of the probabilities. It includes the all-nil transitions. */
  readonly total: number;
  /** Commonest first, and without the all-nil transition, which is not a feature. */
  readonly transitions: readonly Transition[];
}

/** For each half of the matrix, the distributions of length 1, 2 and so on. */
export interface TransitionProbabilities {
  readonly salient: readonly Distribution[];
  readonly nonSalient: readonly Distribution[];
}

export interface TransitionOptions {
  /** Default: 3. */
  readonly maxLength?: number;
  /** The least frequency of a salient term. Default: 2. With 1, every term is salient. */
  readonly salience?: number;
}

export function transitionProbabilities(
  { sentenceCount, columns }: RoleMatrix,
  { maxLength = DEFAULT_MAX_LENGTH, salience = DEFAULT_SALIENCE }: TransitionOptions = {},
): TransitionProbabilities {
  refuseBadLength(maxLength);
  const distributions = (half: readonly Column[]): Distribution[] =>
    Array.from({ length: maxLength }, (_, index) => countTransitions({ sentenceCount, columns: half }, index + 1));
  return {
    salient: distributions(columns.filter(({ frequency }) => frequency >= salience)),
    nonSalient: distributions(columns.filter(({ frequency }) => frequency < salience)),
  };
}

/** A node of a trie of role sequences. It spares building a key for each occurrence. */
interface Prefix {
  readonly roles: readonly string[];
  next?: Map<string, Prefix>;
  count: number;
}

const NIL_CELL = [NIL];

/** Visits only the windows that hold a role, so the time does not depend on how many cells are nil. */
export function countTransitions({ sentenceCount, columns }: RoleMatrix, length: number): Distribution {
  refuseBadLength(length);
  const windows = Math.max(0, sentenceCount - length + 1);
  const root: Prefix = { roles: [], count: 0 };
  const seen: Prefix[] = [];
  let total = windows * columns.length;

  /** Counts every way to go on from `prefix` at `sentence`. `cells[index]` is the first cell not before it. */
  const extend = (prefix: Prefix, cells: readonly Cell[], index: number, sentence: number): void => {
    if (prefix.roles.length === length) {
      if (prefix.count++ === 0) seen.push(prefix);
      total++;
      return;
    }
    const filled = index < cells.length && cells[index].sentence === sentence;
    prefix.next ??= new Map();
    for (const role of filled ? cells[index].roles : NIL_CELL) {
      let longer = prefix.next.get(role);
      if (!longer) prefix.next.set(role, (longer = { roles: [...prefix.roles, role], count: 0 }));
      extend(longer, cells, filled ? index + 1 : index, sentence + 1);
    }
  };

  for (const { cells } of columns) {
    let start = 0;
    cells.forEach(({ sentence }, index) => {
      // The windows whose first filled cell is this one. `total` had counted each as one all-nil transition.
      for (start = Math.max(start, sentence - length + 1); start <= sentence && start < windows; start++) {
        total--;
        extend(root, cells, index, start);
      }
    });
  }
  const transitions = seen.map(({ roles, count }) => ({ roles, count, probability: count / total }));
  return { length, total, transitions: transitions.sort((a, b) => b.count - a.count) };
}

function refuseBadLength(length: number): void {
  if (Number.isInteger(length) && length >= 1 && length <= LONGEST_TRANSITION) return;
  throw new InputError(
    `a transition cannot have length ${length}. Use a whole number from 1 to ${LONGEST_TRANSITION}.`,
  );
}
