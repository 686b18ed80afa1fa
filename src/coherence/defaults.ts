/** Apart from the code that uses them, so that `rhetor --help` can show them without loading it. */

/** As many for a text as in Barzilay and Lapata (2005). */
export const DEFAULT_PERMUTATIONS = 20;
export const MOST_PERMUTATIONS = 1000;
export const DEFAULT_FOLDS = 5;
export const DEFAULT_WEAKEST = 3;
/** Of the lines that the coherence commands write. */
export const COHERENCE_JSON_VERSION = 1;
