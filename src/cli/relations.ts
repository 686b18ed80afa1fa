import type { Command } from "commander";
import type { RelationSets } from "../document/relation-set.js";
import { grammarOption } from "./options.js";
import { print } from "./terminal.js";

interface RelationsOptions {
  readonly to?: string;
  readonly grammar?: string;
}

export function addRelationsCommand(program: Command): void {
  program
    .command("relations")
    .description("list the relation sets, or the relations of one")
    .argument("[set]", "a relation set, such as lethanh-22")
    .option("--to <set>", "show what each relation becomes in this set")
    .addOption(grammarOption())
    .action(async (name: string | undefined, { to, grammar }: RelationsOptions, command: Command) => {
      const { loadRelationSets } = await import("../formats/relation-sets.js");
      const { alignColumns } = await import("../rendering/table.js");
      const sets = loadRelationSets(grammar);
      if (name === undefined && to !== undefined) command.error("error: --to needs a set to map from.");
      if ([name, to].some((set) => set !== undefined && !sets.names.includes(set))) {
        command.error(`error: no such relation set. Use one of ${sets.names.join(", ")}.`);
      }
      const rows =
        name === undefined ? setRows(sets) : to === undefined ? relationRows(sets, name) : mappingRows(sets, name, to);
      await print(`${alignColumns(rows).join("\n")}\n`);
    });
}

function setRows(sets: RelationSets): string[][] {
  return sets.names.map((name) => [name, sets.get(name).description]);
}

function relationRows(sets: RelationSets, set: string): string[][] {
  return sets.get(set).relations.map(({ name, kind, gloss }) => [name, kind, gloss]);
}

function mappingRows(sets: RelationSets, from: string, to: string): string[][] {
  return sets.get(from).relations.map(({ name, kind }) => {
    const { relation, flip } = sets.counterpart(name, from, to, kind === "multinuclear");
    const multinuclear = kind === "both" ? sets.mapRelation(name, from, to, true) : relation;
    const notes = [
      flip && "nucleus and satellite swap",
      multinuclear !== relation && `${multinuclear} if multinuclear`,
    ];
    return [name, relation, notes.filter(Boolean).join("; ")];
  });
}
