import { SPAN } from "./analysis.js";
import type { RstTree } from "./analysis.js";
import { InputError } from "./input-error.js";
import { treeFromDraft } from "./rst-tree.js";
import type { DraftNode } from "./rst-tree.js";

export type RelationKind = "mononuclear" | "multinuclear" | "both";

export interface Relation {
  /** In lower case. */
  readonly name: string;
  readonly kind: RelationKind;
  readonly gloss: string;
}

/** An inventory of relations. Each includes same-unit. */
export interface RelationSet {
  readonly name: string;
  readonly description: string;
  readonly relations: readonly Relation[];
  /** The set that groups these relations into classes, if there is one. */
  readonly coarse?: string;
  /** Endings that a corpus adds to a name, such as RST-DT's `-e`. They may stack. */
  readonly suffixes: readonly string[];
  /** Other spellings, each with the name that it stands for. */
  readonly aliases: ReadonlyMap<string, string>;
}

/** What a relation becomes in another set. */
export interface MappedRelation {
  readonly relation: string;
  /** Whether nucleus and satellite change places. */
  readonly flip: boolean;
}

/** A name that both sets have maps to itself, unless a row says otherwise. */
export interface RelationMapping {
  readonly from: string;
  readonly to: string;
  readonly rows: ReadonlyMap<string, MappedRelation>;
  /** These come before `rows` where the relation joins nuclei. */
  readonly multinuclearRows: ReadonlyMap<string, MappedRelation>;
}

/** The relation that a corpus's label stands for, in any case and with any of the set's suffixes. */
export function findRelation(set: RelationSet, label: string): Relation | undefined {
  for (let spelling = label.toLowerCase(); ;) {
    const name = set.aliases.get(spelling) ?? spelling;
    const relation = set.relations.find((candidate) => candidate.name === name);
    const suffix = set.suffixes.find((ending) => spelling.endsWith(ending));
    if (relation || !suffix) return relation;
    spelling = spelling.slice(0, -suffix.length);
  }
}

/** Relation sets and the mappings among them. Sets with no mapping between them map along the shortest chain. */
export class RelationSets {
  /** Sets of fine labels come before sets of classes. */
  readonly names: readonly string[];
  private readonly sets: ReadonlyMap<string, RelationSet>;

  constructor(
    sets: readonly RelationSet[],
    private readonly mappings: readonly RelationMapping[],
  ) {
    const classes = new Set(sets.map((set) => set.coarse));
    const names = sets.map((set) => set.name).sort();
    this.names = [...names.filter((name) => !classes.has(name)), ...names.filter((name) => classes.has(name))];
    this.sets = new Map(sets.map((set) => [set.name, set]));
  }

  get(name: string): RelationSet {
    const set = this.sets.get(name);
    if (set) return set;
    throw new InputError(
      `there is no relation set "${name}". Use one of ${this.names.join(", ")}, ` +
        "or describe your own in the relations folder of a --grammar folder.",
    );
  }

  /** The set of a set's classes, or the name itself where there is none. */
  coarse(name: string): string {
    return this.sets.get(name)?.coarse ?? name;
  }

  /** The first of `names` that has all these labels. `span` is passed over. */
  detect(labels: Iterable<string>): string | undefined {
    const distinct = [...new Set(labels)].filter((label) => label.toLowerCase() !== SPAN);
    return this.names.find((name) => distinct.every((label) => findRelation(this.get(name), label)));
  }

  /** A relation of both kinds is taken as mononuclear, unless `multinuclear` says otherwise. */
  mapRelation(relation: string, from: string, to: string, multinuclear = false): string {
    return this.counterpart(relation, from, to, multinuclear).relation;
  }

  /** As `mapRelation`, and whether the nuclearity flips too. */
  counterpart(relation: string, from: string, to: string, multinuclear = false): MappedRelation {
    if (from === to || relation === SPAN) return { relation, flip: false };
    return this.follow(this.route(from, to), relation, multinuclear);
  }

  /**
   * Renames a tree's relations, and swaps nucleus and satellite where the mapping flips them. Spans stay as they are,
   * except that a node of three or more children is binarised if one of them flips.
   */
  mapTree(tree: RstTree, from: string, to: string): RstTree {
    if (from === to) return tree;
    const route = this.route(from, to);
    const known = { nucleus: new Map<string, MappedRelation>(), satellite: new Map<string, MappedRelation>() };
    const parts = new Array<Part>(tree.nodes.length);
    for (let index = tree.nodes.length - 1; index >= 0; index--) {
      const { role, relation, confidence, explanation, children } = tree.nodes[index];
      let mapped: MappedRelation = { relation, flip: false };
      if (role !== "root" && relation !== SPAN) {
        mapped = known[role].get(relation) ?? this.follow(route, relation, role === "nucleus");
        known[role].set(relation, mapped);
      }
      parts[index] = {
        role,
        relation: mapped.relation,
        flip: mapped.flip && role === "satellite",
        confidence,
        explanation,
        children: withFlips(children.map((child) => parts[child])),
      };
    }
    return { ...tree, nodes: treeFromDraft(parts[0]).nodes };
  }

  private route(from: string, to: string): readonly RelationMapping[] {
    this.get(to);
    if (!this.sets.has(from)) {
      throw new InputError(
        `cannot map to ${to}: these relations ("${from}") belong to no known set. Keep them as they are, ` +
          "or describe them and their mapping in the relations folder of a --grammar folder.",
      );
    }
    // Breadth first: a Map's iterator also visits the entries added on the way.
    const routes = new Map<string, readonly RelationMapping[]>([[from, []]]);
    for (const [name, route] of routes) {
      if (name === to) return route;
      for (const mapping of this.mappings) {
        if (mapping.from === name && !routes.has(mapping.to)) routes.set(mapping.to, [...route, mapping]);
      }
    }
    throw new InputError(`no mapping leads from ${from} to ${to}. Add relations/${from}.to.${to}.txt to your grammar.`);
  }

  private follow(route: readonly RelationMapping[], label: string, multinuclear: boolean): MappedRelation {
    let relation = label;
    let flip = false;
    for (const { from, to, rows, multinuclearRows } of route) {
      const name = findRelation(this.get(from), relation)?.name;
      if (name === undefined) {
        throw new InputError(`"${relation}" is not a relation of ${from}. "rhetor relations ${from}" lists them.`);
      }
      const row = (multinuclear ? multinuclearRows.get(name) : undefined) ?? rows.get(name);
      if (!row && !findRelation(this.get(to), name)) {
        throw new InputError(
          `"${name}" has no counterpart in ${to}. Give it a row in relations/${from}.to.${to}.txt of your grammar.`,
        );
      }
      relation = row?.relation ?? name;
      if (row?.flip) flip = !flip;
    }
    return { relation, flip };
  }
}

/** A renamed node. With `flip`, it is a satellite that has yet to change places with its nucleus. */
interface Part extends DraftNode {
  readonly flip: boolean;
}

/**
 * Makes each flipped satellite the nucleus of what it attaches to. Parts attach in the order of `combinations`, so
 * that mapping and binarising give the same tree in either order:
 *
 *     (attribution:S  N  purpose:S)  =>  (N  elaboration:S(N  purpose:S))
 */
function withFlips(parts: readonly Part[]): readonly DraftNode[] {
  if (!parts.some((part) => part.flip)) return parts;
  const last = Math.max(
    0,
    parts.findLastIndex((part) => part.role === "nucleus"),
  );
  let core = parts[last].children;
  const pair = (part: Part): DraftNode[] => {
    if (part.role === "nucleus") return [part, { role: "nucleus", relation: part.relation, children: core }];
    if (!part.flip) return [part, { role: "nucleus", relation: SPAN, children: core }];
    return [
      { role: "nucleus", relation: SPAN, children: part.children },
      { ...part, children: core },
    ];
  };
  for (const part of parts.slice(last + 1)) core = pair(part).reverse();
  for (const part of parts.slice(0, last).reverse()) core = pair(part);
  return core;
}
