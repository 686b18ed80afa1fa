import { InputError } from "../document/input-error.js";

const EXAMPLE = 'Write lists of sentence numbers from 0 under each text\'s id, as in {"a": [[2, 0, 1], [1, 0, 2]]}.';

/** The permutations of an ordering experiment, by text id. */
export function readPermutations(source: string): Map<string, number[][]> {
  let parsed: unknown;
  try {
    parsed = JSON.parse(source);
  } catch {
    throw new InputError(`this is not valid JSON. ${EXAMPLE}`);
  }
  if (typeof parsed !== "object" || parsed === null || Array.isArray(parsed)) {
    throw new InputError(`this is not a JSON object. ${EXAMPLE}`);
  }
  const isOrder = (order: unknown): boolean => Array.isArray(order) && order.every(Number.isInteger);
  for (const [id, orders] of Object.entries(parsed)) {
    if (!Array.isArray(orders) || !orders.every(isOrder))
      throw new InputError(`"${id}" has no list of lists. ${EXAMPLE}`);
  }
  return new Map(Object.entries(parsed));
}
