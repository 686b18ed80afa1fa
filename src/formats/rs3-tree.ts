/** Turns the parent links of an `.rs3` file into a tree. */
import { SPAN } from "../document/analysis.js";
import type { Inventory, RstTree } from "../document/analysis.js";
import { InputError } from "../document/input-error.js";
import type { Warn } from "../document/input-error.js";
import { asPart, bottomUp, JOINT, joinParts, joinRoots, leaf } from "./subtrees.js";
import type { Part, Subtree } from "./subtrees.js";

export interface Rs3Node {
  readonly id: string;
  readonly name: string;
  /** `segment`, `span`, `multinuc`, or RSTTool's `constit` for a schema. */
  readonly type: string;
  readonly parent?: string;
  readonly relation: string;
  /** For a segment with text, its place among those. */
  readonly edu?: number;
}

/** The maps have every id of the file, and no subtree for a node without text. */
export interface Rs3Tree {
  readonly tree: RstTree;
  /** Each node without the satellites that point to it. */
  readonly cores: ReadonlyMap<string, Subtree | undefined>;
  /** What each node's relation links to its parent: unless that is `span`, the node with its satellites. */
  readonly carriers: ReadonlyMap<string, Subtree | undefined>;
}

interface Kinds {
  readonly mononuclear: ReadonlySet<string>;
  readonly multinuclear: ReadonlySet<string>;
}

export function buildTree(listed: readonly Rs3Node[], inventory: Inventory, warn?: Warn): Rs3Tree {
  const kinds = { mononuclear: new Set(inventory.mononuclear), multinuclear: new Set(inventory.multinuclear) };
  const { nodes, parents } = linkNodes(listed, warn);
  // What links to each node so far. The roles are settled when the node's turn comes.
  const linked = nodes.map((): Part[] => []);
  const cores = new Map<string, Subtree | undefined>();
  const carriers = new Map<string, Subtree | undefined>();
  const roots: Subtree[] = [];
  for (const index of bottomUp(parents, (index) => nodes[index].name)) {
    const node = nodes[index];
    const isInside = insideTest(node, linked[index], kinds, warn);
    const core = coreOf(node, linked[index].filter(isInside), warn);
    const whole = withSatellites(
      node,
      core,
      linked[index].filter((part) => !isInside(part)),
      warn,
    );
    cores.set(node.id, core);
    carriers.set(node.id, node.relation === SPAN ? core : whole);
    if (whole && parents[index] < 0) roots.push(whole);
    else if (whole) linked[parents[index]].push(asPart({ ...whole, name: node.name }, "satellite", node.relation));
  }
  roots.sort((a, b) => a.startEdu - b.startEdu);
  return { tree: joinRoots(roots, kinds.multinuclear, warn), cores, carriers };
}

function linkNodes(listed: readonly Rs3Node[], warn?: Warn): { nodes: Rs3Node[]; parents: number[] } {
  const nodes: Rs3Node[] = [];
  const indices = new Map<string, number>();
  for (const node of listed) {
    const twin = nodes[indices.get(node.id) ?? -1] as Rs3Node | undefined;
    if (!twin) indices.set(node.id, nodes.push(node) - 1);
    else if (JSON.stringify(twin) === JSON.stringify(node)) warn?.(`${node.name} is listed twice, and read once.`);
    else throw new InputError(`two nodes have the id ${node.id}. Give each its own, and correct the links to it.`);
  }
  const parents = nodes.map(({ id, name, type, parent, relation }) => {
    // rstWeb's own name for no parent is 0.
    if (parent === undefined || (parent === "0" && !indices.has(parent))) return -1;
    // Files from RSTTool have such groups, with no text below them.
    if (parent === id && type !== "segment") {
      warn?.(`${name} is its own parent. That link is dropped.`);
      return -1;
    }
    const index = indices.get(parent);
    if (index === undefined) {
      throw new InputError(`the parent of ${name} is node ${parent}, which does not exist. Correct the link.`);
    }
    if (relation === "") throw new InputError(`${name} has a parent but no relation. Give it a relname.`);
    if (relation === SPAN && nodes[index].type === "segment") {
      throw new InputError(`${name} links to segment ${parent} as "span". Name a relation, or link it to a group.`);
    }
    return index;
  });
  return { nodes, parents };
}

/** Tells what a node consists of from the satellites that point to it. */
function insideTest(node: Rs3Node, parts: readonly Part[], kinds: Kinds, warn?: Warn): (part: Part) => boolean {
  const isSpan = ({ relation }: Part): boolean => relation === SPAN;
  if (node.type === "segment" || (node.type !== "multinuc" && parts.some(isSpan))) return isSpan;
  // As in rstWeb, a name that two children share marks the members. Failing that, any multinuclear name does.
  const declared = parts.filter(({ relation }) => kinds.multinuclear.has(relation) || relation === SPAN);
  const undeclared = parts.filter(({ relation }) => !kinds.mononuclear.has(relation));
  const candidates = declared.length > 0 ? declared : undeclared.length > 0 ? undeclared : parts;
  const seen = new Set<string>();
  const shared = new Set<string>();
  for (const { relation } of candidates) (seen.has(relation) ? shared : seen).add(relation);
  const names = shared.size > 0 ? shared : seen;
  if (parts.length > 0 && (node.type !== "multinuc" || declared.length === 0)) {
    const fault =
      node.type === "multinuc" ? "has no child with a multinuclear relation" : `has the type "${node.type}"`;
    const reading = candidates.length > 1 ? "It is read as multinuclear" : "Its child stands in for it";
    warn?.(
      `${node.name} ${fault}${node.type === SPAN ? " but no nucleus" : ""}. ${reading}: ${[...names].join(", ")}.`,
    );
  }
  return ({ relation }) => names.has(relation) || relation === SPAN;
}

function coreOf(node: Rs3Node, inside: readonly Part[], warn?: Warn): Subtree | undefined {
  if (node.edu !== undefined) return leaf(node.name, node.edu);
  if (inside.length === 0) return undefined;
  const name = inside.find(({ relation }) => relation !== SPAN)?.relation ?? JOINT;
  if (inside.length > 1 && inside.some(({ relation }) => relation === SPAN)) {
    warn?.(`${node.name} has several nuclei, and not all name their relation. It is read as multinuclear: ${name}.`);
  }
  const members = inside.map((part) => asPart(part, "nucleus", part.relation === SPAN ? name : part.relation));
  return { ...joinParts(node.name, members), name: node.name };
}

function withSatellites(
  node: Rs3Node,
  core: Subtree | undefined,
  satellites: readonly Part[],
  warn?: Warn,
): Subtree | undefined {
  if (satellites.length === 0) return core;
  if (core) return joinParts(node.name, [asPart(core, "nucleus", SPAN), ...satellites]);
  warn?.(`${node.name} is empty, so its satellites take its place.`);
  return joinParts(
    node.name,
    satellites.map((part) => asPart(part, "nucleus", JOINT)),
  );
}
