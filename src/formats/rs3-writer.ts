/** Writes the best tree as rstWeb wants it: segments numbered from 1 and then groups, with no attribute of our own. */
import { SPAN } from "../document/analysis.js";
import type { Analysis, RstTree, Signal } from "../document/analysis.js";
import type { Document } from "../document/document.js";
import { headsOf, regularise } from "../document/tree-shapes.js";
import { safeLine } from "./edu-text.js";
import { loadRelationSets } from "./relation-sets.js";
import { allSignals, nodeFinder, numberTokens, signalsOf } from "./signals.js";
import { JOINT } from "./subtrees.js";
import { writeXml } from "./xml.js";
import type { XmlElement } from "./xml.js";

export interface Rs3Options {
  /** Its tokens become those of an `.rs4` file. */
  readonly document?: Document;
  readonly grammar?: string;
}

interface Layout {
  readonly tree: RstTree;
  /** The file's id for each node of the tree. */
  readonly ids: readonly string[];
  readonly relations: XmlElement;
  readonly body: (texts: readonly string[]) => XmlElement;
}

export function writeRs3(analysis: Analysis, { grammar }: Rs3Options = {}): string {
  const { relations, body } = layOut(analysis, grammar);
  const texts = analysis.edus.map(({ text }) => safeLine(text) || "_");
  return writeXml({ rst: { header: { relations }, body: body(texts) } });
}

export function writeRs4(analysis: Analysis, { document, grammar }: Rs3Options = {}): string {
  const { tree, ids, relations, body } = layOut(analysis, grammar);
  const own = signalsOf(tree);
  const all = allSignals(tree, own);
  const { texts, numbersOf } = numberTokens(analysis, all, document?.tokens);
  const find = nodeFinder(tree);
  const signalOf = (source: string, signal: Signal): XmlElement => ({
    $: {
      source,
      type: safeLine(signal.type),
      subtype: safeLine(signal.subtype),
      tokens: numbersOf(signal).join(","),
      ...(signal.status && { status: safeLine(signal.status) }),
    },
  });
  const signal = own.map((signal) => signalOf(ids[find(signal)], signal));
  const secedge = (tree.secondaryEdges ?? []).map((edge) => {
    const [source, target] = [ids[find(edge.source)], ids[find(edge.target)]];
    const id = `${source}-${target}`;
    for (const edgeSignal of edge.signals) signal.push(signalOf(id, edgeSignal));
    return { $: { id, source, target, relname: nameOf(edge.relation) } };
  });
  return writeXml({
    rst: {
      header: { relations, sigtypes: { sig: signalTypes(analysis, all) } },
      body: { ...body(texts), ...(secedge.length > 0 && { secedges: { secedge } }), signals: { signal } },
    },
  });
}

function layOut(analysis: Analysis, grammar?: string): Layout {
  const tree = regularise(analysis.trees[0]);
  const { nodes, forest } = tree;
  const { headChild, multinuclear } = headsOf(tree);
  const names = nodes.map(({ parent, role, relation }) => {
    if (role !== "satellite" && !multinuclear[parent]) return SPAN;
    return relation === SPAN ? JOINT : nameOf(relation);
  });
  const isLinked = (index: number): boolean => index > 0 && !(forest && nodes[index].parent === 0);
  const declared = declaredRelations(analysis, grammar);
  nodes.forEach(({ role }, index) => {
    if (names[index] !== SPAN && isLinked(index)) declared[role === "satellite" ? "rst" : "multinuc"].add(names[index]);
  });
  for (const { relation } of tree.secondaryEdges ?? []) {
    if (!declared.multinuc.has(nameOf(relation))) declared.rst.add(nameOf(relation));
  }
  // rstWeb's editor needs a relation of each type to start from.
  if (declared.rst.size === 0) declared.rst.add("elaboration");
  if (declared.multinuc.size === 0) declared.multinuc.add(JOINT);

  let lastId = analysis.edus.length;
  const ids = nodes.map(({ children, endEdu }, index) =>
    children.length === 0 ? String(endEdu) : forest && index === 0 ? "1" : String(++lastId),
  );
  // A satellite with a multinuclear name would pass for a member, so a span group stands between.
  const wrappers = new Map<number, string>();
  nodes.forEach(({ parent, role }, index) => {
    if (role !== "satellite" || !declared.multinuc.has(names[index])) return;
    const nucleus = headChild[parent];
    if (multinuclear[nucleus] && !wrappers.has(nucleus)) wrappers.set(nucleus, String(++lastId));
  });
  const linkOf = (index: number): { parent?: string; relname?: string } => {
    if (!isLinked(index)) return {};
    const { parent, role } = nodes[index];
    const nucleus = role === "satellite" ? headChild[parent] : index;
    return { parent: wrappers.get(nucleus) ?? ids[role === "satellite" ? nucleus : parent], relname: names[index] };
  };

  const body = (texts: readonly string[]): XmlElement => {
    const segment: XmlElement[] = [];
    const group: XmlElement[] = [];
    nodes.forEach(({ children, startEdu }, index) => {
      const id = ids[index];
      if (children.length === 0) segment.push({ $: { id, ...linkOf(index) }, _: texts[startEdu] });
      else if (index > 0 || !forest)
        group.push({ $: { id, type: multinuclear[index] ? "multinuc" : SPAN, ...linkOf(index) } });
    });
    for (const [nucleus, id] of wrappers) {
      group.push({ $: { id, type: SPAN, parent: ids[nodes[nucleus].parent], relname: SPAN } });
    }
    return { segment, group };
  };
  const rel = Object.entries(declared).flatMap(([type, set]) => Array.from(set, (name) => ({ $: { name, type } })));
  return { tree, ids, relations: { rel }, body };
}

/** The annotator's own header, or else the whole of the set that the trees draw on, as far as it is known. */
function declaredRelations(
  { inventory, relationSet, trees }: Analysis,
  grammar?: string,
): Record<"rst" | "multinuc", Set<string>> {
  if (inventory) {
    return { rst: new Set(inventory.mononuclear.map(nameOf)), multinuc: new Set(inventory.multinuclear.map(nameOf)) };
  }
  const sets = loadRelationSets(grammar);
  const name = relationSet ?? sets.detect(trees[0].nodes.map(({ relation }) => relation));
  const relations = name !== undefined && sets.names.includes(name) ? sets.get(name).relations : [];
  const allBut = (other: string): Set<string> =>
    new Set(relations.filter(({ kind }) => kind !== other).map(({ name }) => nameOf(name)));
  return { rst: allBut("multinuclear"), multinuc: allBut("mononuclear") };
}

/** rstWeb keeps these marks for its undo log. */
function nameOf(relation: string): string {
  return safeLine(relation).replace(/[:;,]/g, "-");
}

function signalTypes({ inventory }: Analysis, signals: readonly Signal[]): XmlElement[] {
  const types = new Map(inventory?.signalTypes.map(({ type, subtypes }) => [type, new Set(subtypes)]));
  const basic = types.size > 0 ? [] : ["dm", "orphan"].map((type) => ({ type, subtype: type }));
  for (const { type, subtype } of [...basic, ...signals]) types.set(type, (types.get(type) ?? new Set()).add(subtype));
  return Array.from(types, ([type, set]) => ({ $: { type: safeLine(type), subtypes: safeLine([...set].join(";")) } }));
}
