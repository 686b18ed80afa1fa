import { existsSync, readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { SAME_UNIT, SPAN } from "../document/analysis.js";
import { InputError } from "../document/input-error.js";
import type { Place } from "../document/input-error.js";
import { RelationSets } from "../document/relation-set.js";
import type { MappedRelation, Relation, RelationKind, RelationMapping, RelationSet } from "../document/relation-set.js";
import { fileError } from "./files.js";
import { BUILT_IN_GRAMMAR, readTable } from "./grammar-files.js";

const ENDING = ".txt";
const MAPPING_MARK = ".to.";
const KINDS: readonly RelationKind[] = ["mononuclear", "multinuclear", "both"];
const FLIP = "flip";
const IF_MULTINUCLEAR = "if multinuclear";

const loaded = new Map<string, RelationSets>();

/**
 * Reads `relations/SET.txt` and `relations/FROM.to.TO.txt`, once for each grammar. A file in the user's grammar folder
 * replaces the built-in one of its name.
 */
export function loadRelationSets(grammarDir?: string): RelationSets {
  const key = resolve(grammarDir ?? BUILT_IN_GRAMMAR);
  const sets = loaded.get(key) ?? readRelationSets(grammarDir);
  loaded.set(key, sets);
  return sets;
}

function readRelationSets(grammarDir?: string): RelationSets {
  const own = grammarDir === undefined ? new Map<string, string>() : filesByStem(grammarDir);
  const files = [...new Map([...filesByStem(BUILT_IN_GRAMMAR), ...own])];
  const setFiles = new Map(files.filter(([stem]) => !stem.includes(MAPPING_MARK)));
  const names = [...setFiles.keys()];
  const sets = new Map([...setFiles].map(([name, file]) => [name, readSet(name, file, names)]));
  const mappings = files
    .filter(([stem]) => stem.includes(MAPPING_MARK))
    .map(([stem, file]) => {
      const [from, to] = stem.split(MAPPING_MARK).map((name) => {
        const set = sets.get(name);
        if (set) return set;
        throw new InputError(`there is no relation set "${name}". Add ${name}${ENDING}, or rename this file.`, {
          file,
        });
      });
      return readMapping(file, from, to, !own.has(stem) && (own.has(from.name) || own.has(to.name)));
    });
  return new RelationSets([...sets.values()], mappings);
}

function filesByStem(grammarDir: string): Map<string, string> {
  const folder = join(grammarDir, "relations");
  if (existsSync(grammarDir) && !existsSync(folder)) return new Map();
  try {
    const names = readdirSync(folder).filter((name) => name.endsWith(ENDING) && !name.startsWith("."));
    return new Map(names.sort().map((name) => [basename(name, ENDING), join(folder, name)]));
  } catch (error) {
    throw fileError(error, folder, "list it");
  }
}

function readSet(name: string, file: string, setNames: readonly string[]): RelationSet {
  const rows = readTable(file).map(({ line, cells }) => ({ cells, place: { file, line } }));
  const relations = new Map<string, Relation>();
  for (const { cells, place } of rows.filter((row) => !row.cells[0].startsWith("@"))) {
    const relation = readRelation(cells, place);
    if (relations.has(relation.name)) {
      throw new InputError(`"${relation.name}" is listed twice. Keep one row; its kind may be "both".`, place);
    }
    relations.set(relation.name, relation);
  }
  if (!relations.has(SAME_UNIT)) {
    const gloss = "Rejoins a unit that an embedded one splits.";
    relations.set(SAME_UNIT, { name: SAME_UNIT, kind: "multinuclear", gloss });
  }

  let description = "";
  let coarse: string | undefined;
  const suffixes: string[] = [];
  const aliases = new Map<string, string>();
  for (const { cells, place } of rows.filter((row) => row.cells[0].startsWith("@"))) {
    const [setting, ...values] = cells;
    if (setting === "@about") description = values.join(" ");
    else if (setting === "@suffixes") suffixes.push(...(values.join(" ").toLowerCase().match(/\S+/g) ?? []));
    else if (setting === "@coarse") {
      coarse = values[0];
      if (!setNames.includes(coarse)) throw new InputError(`@coarse needs one of ${setNames.join(", ")}.`, place);
    } else if (setting === "@alias") {
      const [spelling, relation] = values.map((value) => value.toLowerCase());
      if (!relations.has(relation)) throw new InputError("@alias needs a spelling and a relation of this set.", place);
      aliases.set(spelling, relation);
    } else {
      throw new InputError(
        `"${setting}" is not a setting. Write @about, @coarse, @suffixes or @alias, two spaces, and the value.`,
        place,
      );
    }
  }
  return { name, description, relations: [...relations.values()], coarse, suffixes, aliases };
}

function readRelation([label, kindName, ...gloss]: readonly string[], place: Place): Relation {
  const name = label.toLowerCase();
  const kind = KINDS.find((candidate) => candidate === kindName);
  if (!kind) {
    throw new InputError(`write a relation, its kind (${KINDS.join(", ")}) and a gloss, two spaces apart.`, place);
  }
  if (name === SPAN) throw new InputError(`"${SPAN}" marks a nucleus and is not a relation. Remove the row.`, place);
  return { name, kind, gloss: gloss.join(" ") };
}

/** A built-in mapping is `outdated` when the user has replaced one of its sets: rows that no longer fit are skipped. */
function readMapping(file: string, from: RelationSet, to: RelationSet, outdated: boolean): RelationMapping {
  const rows = new Map<string, MappedRelation>();
  const multinuclearRows = new Map<string, MappedRelation>();
  for (const { line, cells } of readTable(file)) {
    const place = { file, line };
    const [source, target, option] = cells.map((cell) => cell.toLowerCase());
    if (cells.length !== 2 && !(cells.length === 3 && [FLIP, IF_MULTINUCLEAR].includes(option))) {
      throw new InputError(
        `write a relation of ${from.name}, one of ${to.name}, and perhaps "${FLIP}" or "${IF_MULTINUCLEAR}", ` +
          "two spaces apart.",
        place,
      );
    }
    const problem = absence(source, from) ?? absence(target, to);
    if (problem && outdated) continue;
    if (problem) throw new InputError(problem, place);
    const table = option === IF_MULTINUCLEAR ? multinuclearRows : rows;
    if (table.has(source)) throw new InputError(`"${source}" is mapped twice. Keep one row.`, place);
    table.set(source, { relation: target, flip: option === FLIP });
  }
  return { from: from.name, to: to.name, rows, multinuclearRows };
}

function absence(name: string, set: RelationSet): string | undefined {
  if (set.relations.some((relation) => relation.name === name)) return undefined;
  return `"${name}" is not a relation of ${set.name}. Correct it, or add it to ${set.name}${ENDING}.`;
}
