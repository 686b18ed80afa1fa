import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../document/input-error.js";
import { grammarFile } from "../formats/grammar-files.js";
import { readCues } from "./cues.js";
import type { CueLexicon } from "./cues.js";
import { readDevices } from "./devices.js";
import type { Devices } from "./devices.js";
import { readRules } from "./rules.js";
import type { Rule } from "./rules.js";
import { readWordLists } from "./word-lists.js";

/** The linguistic knowledge in `grammars/`, compiled. */
export interface Grammar {
  /** In order of precedence. */
  readonly rules: readonly Rule[];
  readonly cues: CueLexicon;
  readonly devices: Devices;
}

const FILES = { rules: "segmentation.rules", words: "words.txt", cues: "cues.txt", devices: "devices.txt" };

/** Loads the built-in grammar, less any of its files that `folder` replaces. */
export function loadGrammar(folder?: string): Grammar {
  const names = [...Object.values(FILES), "relations", "coherence"];
  if (folder !== undefined && !names.some((name) => existsSync(join(folder, name)))) {
    throw new InputError(`found no grammar here. Give a folder with any of ${names.join(", ")}.`, { file: folder });
  }
  const lists = readWordLists(grammarFile(FILES.words, folder));
  return {
    rules: readRules(grammarFile(FILES.rules, folder), lists),
    cues: readCues(grammarFile(FILES.cues, folder), lists),
    devices: readDevices(grammarFile(FILES.devices, folder)),
  };
}
