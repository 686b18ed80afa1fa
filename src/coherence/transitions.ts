import { InputError } from "../document/input-error.js";
import type { Cell, RoleMatrix } from "./matrix.js";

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

export function transitionProbabilities(matrix: RoleMatrix, options: TransitionOptions = {}): TransitionProbabilities {
  const [salient, nonSalient] = halvesOf(matrix, options).map((half) =>
    lengthsOf(options).map((length) => countTransitions(half, length)),
  );
  return { salient, nonSalient };
}

export function countTransitions(matrix: RoleMatrix, length: number): Distribution {
  refuseBadLength(length);
  const { seen, total } = tally(matrix, length, emptyPrefix(""));
  const transitions = seen.map(({ roles, count }) => ({ roles, count, probability: count / total }));
  return { length, total, transitions: transitions.sort((a, b) => b.count - a.count) };
}

/** Tries are kept, so that a name is built once and not for each permutation. The limit keeps a long-lived process small. */
const MAX_KEPT_PREFIXES = 300_000;
const tries = new Map<string, Prefix>();
let prefixCount = 0;

/** The probabilities as features, with names such as `LABEL salient Comp.Arg1 nil`. */
export function transitionFeatures(label: string, matrix: RoleMatrix, options: TransitionOptions): Map<string, number> {
  if (prefixCount > MAX_KEPT_PREFIXES) {
    tries.clear();
    prefixCount = 0;
  }
  const features = new Map<string, number>();
  halvesOf(matrix, options).forEach((half, index) => {
    const name = `${label} ${index === 0 ? "salient" : "non-salient"}`;
    const root = tries.get(name) ?? emptyPrefix(name);
    tries.set(name, root);
    for (const length of lengthsOf(options)) {
      const { seen, total } = tally(half, length, root);
      for (const prefix of seen) {
        features.set(prefix.name, prefix.count / total);
        prefix.count = 0;
      }
    }
  });
  return features;
}

/** The salient matrix, and the non-salient one. */
function halvesOf(
  { sentenceCount, columns }: RoleMatrix,
  { salience = DEFAULT_SALIENCE }: TransitionOptions,
): RoleMatrix[] {
  return [
    { sentenceCount, columns: columns.filter(({ frequency }) => frequency >= salience) },
    { sentenceCount, columns: columns.filter(({ frequency }) => frequency < salience) },
  ];
}

function lengthsOf({ maxLength = DEFAULT_MAX_LENGTH }: TransitionOptions): number[] {
  refuseBadLength(maxLength);
  return Array.from({ length: maxLength }, (_, index) => index + 1);
}

/** A node of a trie of role sequences. It spares building a key for each occurrence. */
interface Prefix {
  readonly name: string;
  readonly roles: readonly string[];
  next: Map<string, Prefix> | undefined;
  /** The step to nil is the commonest by far, so it needs no look-up. */
  nil: Prefix | undefined;
  count: number;
}

function emptyPrefix(name: string, roles: readonly string[] = []): Prefix {
  prefixCount++;
  return { name, roles, next: undefined, nil: undefined, count: 0 };
}

function longerBy(role: string, { name, roles }: Prefix): Prefix {
  return emptyPrefix(`${name} ${role}`, [...roles, role]);
}

/** Visits only the windows that hold a role, so the time does not depend on how many cells are nil. */
function tally(
  { sentenceCount, columns }: RoleMatrix,
  length: number,
  root: Prefix,
): { seen: Prefix[]; total: number } {
  const windows = Math.max(0, sentenceCount - length + 1);
  const seen: Prefix[] = [];
  let total = windows * columns.length;

  /** Counts every way to go on from `prefix` at `sentence`. `cells[index]` is the first cell not before it. */
  const extend = (prefix: Prefix, cells: readonly Cell[], index: number, sentence: number): void => {
    if (prefix.roles.length === length) {
      if (prefix.count++ === 0) seen.push(prefix);
      total++;
    } else if (index === cells.length || cells[index].sentence !== sentence) {
      extend((prefix.nil ??= longerBy(NIL, prefix)), cells, index, sentence + 1);
    } else {
      prefix.next ??= new Map();
      for (const role of cells[index].roles) {
        let longer = prefix.next.get(role);
        if (!longer) prefix.next.set(role, (longer = longerBy(role, prefix)));
        extend(longer, cells, index + 1, sentence + 1);
      }
    }
  };

  for (const { cells } of columns) {
    for (let index = 0, start = 0; index < cells.length; index++) {
      const { sentence } = cells[index];
      // The windows whose first filled cell is this one. `total` had counted each as one all-nil transition.
      for (start = Math.max(start, sentence - length + 1); start <= sentence && start < windows; start++) {
        total--;
        extend(root, cells, index, start);
      }
    }
  }
  return { seen, total };
}

function refuseBadLength(length: number): void {
  if (Number.isInteger(length) && length >= 1 && length <= LONGEST_TRANSITION) return;
  throw new InputError(
    `a transition cannot have length ${length}. Use a whole number from 1 to ${LONGEST_TRANSITION}.`,
  );
}
