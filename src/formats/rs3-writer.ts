/** Writes the best tree as rstWeb wants it: segments numbered from 1 and then groups, with no attribute of our own. */
import { SPAN } from "../document/analysis.js";
import type { Analysis, RstTree, Signal } from "../document/analysis.js";
import type { Document } from "../document/document.js";
import { headsOf, regularise } from "../document/tree-shapes.js";
import { safeLine } from "./edu-text.js";
import { loadRelationSets } from "./relation-sets.js";
import { allSignals, nodeFinder, numberTokens, signalsOf } from "./signals.js";
import { JOINT } from "./subtrees.js";
import { XmlWriter } from "./xml-writer.js";
import type { Attributes } from "./xml-writer.js";

export interface Rs3Options {
  /** Its tokens become those of an `.rs4` file. */
  readonly document?: Document;
  readonly grammar?: string;
}

interface Layout {
  readonly tree: RstTree;
  /** The file's id for each node of the tree. */
  readonly ids: Int32Array;
  readonly writeRelations: (xml: XmlWriter) => void;
  readonly writeNodes: (xml: XmlWriter, textOf: (edu: number) => string) => void;
}

export function writeRs3(analysis: Analysis, { grammar }: Rs3Options = {}): string {
  const { writeRelations, writeNodes } = layOut(analysis, grammar);
  const xml = new XmlWriter();
  xml.parent("rst", () => {
    xml.parent("header", () => writeRelations(xml));
    xml.parent("body", () => writeNodes(xml, (edu) => safeLine(analysis.edus[edu].text) || "_"));
  });
  return xml.toString();
}

export function writeRs4(analysis: Analysis, { document, grammar }: Rs3Options = {}): string {
  const { tree, ids, writeRelations, writeNodes } = layOut(analysis, grammar);
  const own = signalsOf(tree);
  const all = allSignals(tree, own);
  const { textOf, numbersOf } = numberTokens(analysis, all, document?.tokens);
  const find = nodeFinder(tree);
  const edges = (tree.secondaryEdges ?? []).map(({ relation, signals, ...ends }) => {
    const [source, target] = [ids[find(ends.source)], ids[find(ends.target)]];
    return { link: { id: `${source}-${target}`, source, target, relname: nameOf(relation) }, signals };
  });
  const xml = new XmlWriter();
  const writeSignal = (source: string | number, signal: Signal): void =>
    xml.leaf("signal", {
      source,
      type: safeLine(signal.type),
      subtype: safeLine(signal.subtype),
      tokens: numbersOf(signal).join(","),
      status: signal.status ? safeLine(signal.status) : undefined,
    });
  xml.parent("rst", () => {
    xml.parent("header", () => {
      writeRelations(xml);
      xml.parent("sigtypes", () => signalTypes(analysis, all).forEach((type) => xml.leaf("sig", type)));
    });
    xml.parent("body", () => {
      writeNodes(xml, textOf);
      if (edges.length > 0) xml.parent("secedges", () => edges.forEach(({ link }) => xml.leaf("secedge", link)));
      xml.parent("signals", () => {
        for (const signal of own) writeSignal(ids[find(signal)], signal);
        for (const { link, signals } of edges) for (const signal of signals) writeSignal(link.id, signal);
      });
    });
  });
  return xml.toString();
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
  const ids = new Int32Array(nodes.length);
  nodes.forEach(({ children, endEdu }, index) => {
    ids[index] = children.length === 0 ? endEdu : forest && index === 0 ? 1 : ++lastId;
  });
  // A satellite with a multinuclear name would pass for a member, so a span group stands between.
  const wrappers = new Map<number, number>();
  nodes.forEach(({ parent, role }, index) => {
    if (role !== "satellite" || !declared.multinuc.has(names[index])) return;
    const nucleus = headChild[parent];
    if (multinuclear[nucleus] && !wrappers.has(nucleus)) wrappers.set(nucleus, ++lastId);
  });
  const attributesOf = (index: number, type?: string): Attributes => {
    const id = ids[index];
    if (!isLinked(index)) return { id, type };
    const { parent, role } = nodes[index];
    const nucleus = role === "satellite" ? headChild[parent] : index;
    const target = wrappers.get(nucleus) ?? ids[role === "satellite" ? nucleus : parent];
    return { id, type, parent: target, relname: names[index] };
  };

  const writeNodes: Layout["writeNodes"] = (xml, textOf) => {
    nodes.forEach(({ children, startEdu }, index) => {
      if (children.length === 0) xml.leaf("segment", attributesOf(index), textOf(startEdu));
    });
    nodes.forEach(({ children }, index) => {
      if (children.length === 0 || (index === 0 && forest)) return;
      xml.leaf("group", attributesOf(index, multinuclear[index] ? "multinuc" : SPAN));
    });
    for (const [nucleus, id] of wrappers) {
      xml.leaf("group", { id, type: SPAN, parent: ids[nodes[nucleus].parent], relname: SPAN });
    }
  };
  const writeRelations = (xml: XmlWriter): void =>
    xml.parent("relations", () => {
      for (const [type, set] of Object.entries(declared)) for (const name of set) xml.leaf("rel", { name, type });
    });
  return { tree, ids, writeRelations, writeNodes };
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

function signalTypes({ inventory }: Analysis, signals: readonly Signal[]): Attributes[] {
  const types = new Map(inventory?.signalTypes.map(({ type, subtypes }) => [type, new Set(subtypes)]));
  const basic = types.size > 0 ? [] : ["dm", "orphan"].map((type) => ({ type, subtype: type }));
  for (const { type, subtype } of [...basic, ...signals]) types.set(type, (types.get(type) ?? new Set()).add(subtype));
  return Array.from(types, ([type, set]) => ({ type: safeLine(type), subtypes: safeLine([...set].join(";")) }));
}
