const VARIANTS: Readonly<Record<string, string>> = {
  "‘": "'",
  "’": "'",
  "`": "'",
  "“": '"',
  "”": '"',
  "„": '"',
  "—": "--",
  "…": "...",
};
const VARIANT = /[‘’`“”„—…]/g;

/** The form of a word that rules and features compare: see `Token.word`. */
export function normalWord(spelling: string): string {
  const lower = spelling.toLowerCase();
  return lower.search(VARIANT) < 0 ? lower : lower.replace(VARIANT, (variant) => VARIANTS[variant]);
}

const PUNCTUATION: ReadonlySet<string> = new Set([",", ".", ":", "``", "''", "-LRB-", "-RRB-", "HYPH", "NFP"]);

export function isPunctuation(tag: string): boolean {
  return PUNCTUATION.has(tag);
}

export function isOpening(tag: string): boolean {
  return tag === "``" || tag === "-LRB-";
}

export function isVerb(tag: string): boolean {
  return tag.startsWith("VB");
}

export function isNoun(tag: string): boolean {
  return tag.startsWith("NN");
}
