/**
 * The XML of RSTTool and rstWeb. `.rs4` is `.rs3` with signals and secondary edges.
 *
 *     <segment id="1" parent="3" relname="span">We left</segment>
 *     <segment id="2" parent="1" relname="purpose">to stay dry.</segment>
 *     <group id="3" type="span"/>
 */
import { SPAN } from "../document/analysis.js";
import type { Analysis, Edu, Inventory, NodeSignal, RstTree, Signal } from "../document/analysis.js";
import { InputError } from "../document/input-error.js";
import type { Warn } from "../document/input-error.js";
import { refuseManyEdus } from "../document/limits.js";
import { joinEdus, oneLine } from "./edu-text.js";
import { buildTree } from "./rs3-tree.js";
import type { Rs3Node, Rs3Tree } from "./rs3-tree.js";
import { signalReader } from "./signals.js";
import { spanOf } from "./subtrees.js";
import type { Subtree } from "./subtrees.js";
import { elementsAt, otherTexts, readXml } from "./xml.js";
import type { XmlElement } from "./xml.js";

export function readRs3(source: string, id: string, warn?: Warn): Analysis {
  refuseManyEdus(source, /<segment\s/g);
  const root = readXml(source, "rst");
  const texts: string[] = [];
  const elements = elementsAt(root, "body", "segment");
  const segments = elements.map((element): Rs3Node => {
    const node = nodeOf(element, "segment");
    if (Object.keys(element).some((key) => key !== "$" && key !== "_")) {
      throw new InputError(`${node.name} holds markup. Remove it, or write < as &lt;.`);
    }
    if (oneLine(element._ ?? "") !== "") return { ...node, edu: texts.push(element._ ?? "") - 1 };
    warn?.(`${node.name} is empty, and is dropped.`);
    return node;
  });
  if (texts.length === 0) throw new InputError("there is no text here. Give the <body> a <segment> for each unit.");
  const [stray] = otherTexts(root, new Set(elements));
  if (stray) warn?.(`text outside the <segment>s of the <body> is skipped, such as "${oneLine(stray.slice(0, 40))}".`);
  const groups = elementsAt(root, "body", "group").map((element) => nodeOf(element, "group"));
  const inventory = inventoryOf(root);
  const built = buildTree([...segments, ...groups], inventory, warn);
  const { text, edus } = joinEdus(texts.map(oneLine));
  return { id, text, edus, trees: [{ ...built.tree, ...enhancementsOf(root, built, texts, edus, warn) }], inventory };
}

function nodeOf({ $: attributes = {} }: XmlElement, tag: "segment" | "group"): Rs3Node {
  const id = attributes.id?.trim();
  if (!id) throw new InputError(`a <${tag}> has no id. Give each its own number.`);
  return {
    id,
    name: `${tag} ${id}`,
    type: tag === "segment" ? tag : (attributes.type?.toLowerCase() ?? SPAN),
    parent: attributes.parent?.trim() || undefined,
    relation: relationName(attributes.relname),
  };
}

function relationName(name: string = ""): string {
  return oneLine(name).toLowerCase();
}

function inventoryOf(root: XmlElement): Inventory {
  const declared = elementsAt(root, "header", "relations", "rel");
  const ofType = (type: string): string[] => {
    const names = declared.filter(({ $ }) => $?.type === type).map(({ $ }) => relationName($?.name));
    return [...new Set(names)].filter((name) => name !== "" && name !== SPAN);
  };
  const signalTypes = elementsAt(root, "header", "sigtypes", "sig").map(({ $: { type = "", subtypes = "" } = {} }) => ({
    type,
    subtypes: subtypes.split(";").filter(Boolean),
  }));
  return { mononuclear: ofType("rst"), multinuclear: ofType("multinuc"), signalTypes };
}

function enhancementsOf(
  root: XmlElement,
  { cores, carriers }: Rs3Tree,
  texts: readonly string[],
  edus: readonly Edu[],
  warn?: Warn,
): Pick<RstTree, "signals" | "secondaryEdges"> {
  const find = (nodes: Rs3Tree["cores"], id: string = "", owner: string): Subtree | undefined => {
    if (!nodes.has(id)) throw new InputError(`${owner} names node "${id}", which does not exist. Remove it.`);
    if (!nodes.get(id)) warn?.(`${owner} is dropped with the empty node ${id}.`);
    return nodes.get(id);
  };
  const edgeSignals = new Map<string, Signal[]>();
  const secondaryEdges = elementsAt(root, "body", "secedges", "secedge").flatMap(({ $ = {} }) => {
    const id = $.id ?? `${$.source}-${$.target}`;
    const relation = relationName($.relname);
    if (relation === "") throw new InputError(`secondary edge ${id} has no relation. Give it a relname.`);
    const signals: Signal[] = [];
    edgeSignals.set(id, signals);
    const [source, target] = [$.source, $.target].map((end) => find(cores, end, `secondary edge ${id}`));
    if (!source || !target) return [];
    return { source: spanOf(source), target: spanOf(target), relation, signals };
  });
  const wordsAt = signalReader(texts, edus);
  const signals: NodeSignal[] = [];
  for (const { $: attributes = {} } of elementsAt(root, "body", "signals", "signal")) {
    const { source = "", type = "", subtype = "", tokens = "", status } = attributes;
    const words = wordsAt(tokens, `a signal of ${source}`);
    const signal = { type, subtype, words, ...(status && { status }) };
    if (edgeSignals.get(source)?.push(signal)) continue;
    const node = find(carriers, source, "a signal");
    if (node) signals.push({ ...spanOf(node), ...signal });
  }
  return { ...(signals.length > 0 && { signals }), ...(secondaryEdges.length > 0 && { secondaryEdges }) };
}
