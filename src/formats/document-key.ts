/** Five documents of the RST-DT have other names in the Penn Treebank. */
export const TREEBANK_NAMES: ReadonlyMap<string, string> = new Map([
  ["file1", "wsj_0764"],
  ["file2", "wsj_0430"],
  ["file3", "wsj_0766"],
  ["file4", "wsj_0778"],
  ["file5", "wsj_2172"],
]);

/** The same for all files of one document, whatever their case and whichever of its two names they bear. */
export function documentKey(id: string): string {
  const key = id.toLowerCase();
  return TREEBANK_NAMES.get(key) ?? key;
}
