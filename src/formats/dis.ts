/**
 * The bracketed format of the RST Discourse Treebank, whose numbers count from 1 and are inclusive:
 *
 *     ( Root (span 1 2)
 *       ( Nucleus (leaf 1) (rel2par span) (text _!We left_!) )
 *       ( Satellite (leaf 2) (rel2par purpose) (text _!to stay dry. <P>_!) )
 *     )
 */
import { SPAN } from "../document/analysis.js";
import type { Analysis, Edu, Role, RstTree } from "../document/analysis.js";
import { InputError, placeAt } from "../document/input-error.js";
import { refuseManyEdus } from "../document/limits.js";
import { treeFromDraft } from "../document/rst-tree.js";
import type { DraftNode } from "../document/rst-tree.js";
import { joinEdus, oneLine, safeLine } from "./edu-text.js";
import { TextBuilder } from "./text-builder.js";
import { PARAGRAPH_BREAK } from "./white-space.js";

/** Closes the text of an EDU that ends a paragraph. */
const PARAGRAPH_MARK = "<P>";
/** Deeper nodes are indented no further, which keeps the output linear in the number of nodes. */
const MAX_INDENT_DEPTH = 40;
const INDENTS = Array.from({ length: MAX_INDENT_DEPTH + 1 }, (_, depth) => "  ".repeat(depth));
const ROLE_NAMES: Readonly<Record<Role, string>> = { root: "Root", nucleus: "Nucleus", satellite: "Satellite" };

/** `//TT_ERR` follows a closing bracket in two files of the RST-DT. */
const BLANK = /(?:\s|\/\/TT_ERR)*/y;
const NODE_START = /\(\s*(root|nucleus|satellite)(?=[\s()])/iy;
const NODE_END = /\)/y;
const TEXT_START = /\(\s*text\s+(?:_!|(?:<s>)?<EDU>)/y;
/** Brackets in a text need not balance, so only a mark ends it. Feng and Hirst's parser writes `!_`. */
const TEXT_END = /(?:_!|!_)\s*\)/g;
const TAGGED_TEXT_END = /<\/EDU>(?:<\/s>)?\s*\)/g;
const FIELD = /\(\s*([a-z][\w-]*)(?=[\s)])([^()]*)\)/iy;

const OPEN_LEAF = "this leaf has children. Add the bracket that closes it.";

/** A node whose closing bracket is still to come. */
interface OpenNode {
  readonly offset: number;
  readonly role: Role;
  readonly startEdu: number;
  readonly children: DraftNode[];
  numbers?: number[];
  relation?: string;
  text?: string;
}

class Scanner {
  offset = 0;

  constructor(readonly source: string) {}

  /** Skips blanks, and says whether anything follows them. */
  hasMore(): boolean {
    this.take(BLANK);
    return this.offset < this.source.length;
  }

  /** Moves past the pattern's next match: at the offset itself if it is sticky, anywhere later if it is global. */
  take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.offset;
    const match = pattern.exec(this.source);
    if (match) this.offset = pattern.lastIndex;
    return match;
  }

  error(problem: string, offset: number = this.offset): InputError {
    return new InputError(problem, placeAt(this.source, offset));
  }
}

/**
 * Trees in a row over the same EDUs are one document's, best first. The format stores no id, so several documents, as
 * standard output gets them, are numbered.
 */
export function readDisDocuments(source: string, id: string): Analysis[] {
  refuseManyEdus(source, /\(text\s/g);
  const scanner = new Scanner(source);
  if (!scanner.hasMore()) throw new InputError("there is no RST tree here. A .dis file starts with `( Root`.");
  const documents: { texts: string[]; trees: RstTree[] }[] = [];
  while (scanner.hasMore()) {
    const { tree, texts } = readTree(scanner);
    const last = documents.at(-1);
    if (last?.texts.length === texts.length && last.texts.every((text, i) => text === texts[i])) last.trees.push(tree);
    else documents.push({ texts, trees: [tree] });
  }
  return documents.map(({ texts, trees }, i) => ({
    id: documents.length > 1 ? `${id}-${i + 1}` : id,
    ...layOut(texts),
    trees,
  }));
}

function readTree(scanner: Scanner): { tree: RstTree; texts: string[] } {
  const texts: string[] = [];
  const open: OpenNode[] = [];
  while (scanner.hasMore()) {
    const { offset } = scanner;
    const node = open.at(-1);
    const role = scanner.take(NODE_START)?.[1].toLowerCase() as Role | undefined;
    if (!node && role !== "root") {
      const problem =
        scanner.source[offset] === ")"
          ? "this bracket closes nothing. Remove it, or restore the bracket that it closes."
          : "expected `( Root`, which starts a .dis tree. Check the file's format, and the brackets before this place.";
      throw scanner.error(problem, offset);
    }
    if (node && role === "root") {
      throw scanner.error("a Root stands inside a tree. Close the tree before it, or make it a Nucleus.", offset);
    }
    if (role && node?.text !== undefined) throw scanner.error(OPEN_LEAF, node.offset);
    if (role) {
      open.push({ offset, role, startEdu: texts.length, children: [] });
    } else if (node && scanner.take(NODE_END)) {
      if (node.text !== undefined) texts.push(node.text);
      const fault = faultOf(node, texts.length);
      if (fault) throw scanner.error(fault, node.offset);
      const draft = { role: node.role, relation: node.relation ?? SPAN, children: node.children };
      open.pop();
      if (open.length === 0) return { tree: treeFromDraft(draft), texts };
      open[open.length - 1].children.push(draft);
    } else if (node) {
      readField(scanner, node);
    }
  }
  const problem = "this node is never closed. The file is cut short, or a closing bracket is missing.";
  throw scanner.error(problem, open.at(-1)?.offset);
}

/** Fields that other corpora add, such as `(prom ...)` and `(schema ...)`, are skipped. */
function readField(scanner: Scanner, node: OpenNode): void {
  const { offset } = scanner;
  const textStart = scanner.take(TEXT_START);
  if (textStart) {
    const start = scanner.offset;
    const textEnd = scanner.take(textStart[0].endsWith("_!") ? TEXT_END : TAGGED_TEXT_END);
    const text = scanner.source.slice(start, textEnd?.index);
    if (!textEnd || text.includes("(text _!"))
      throw scanner.error("this text never ends. Close it with `_!)`.", offset);
    if (node.text !== undefined) throw scanner.error("this node has two texts. Give each EDU its own leaf.", offset);
    node.text = oneLine(text.includes("<EDU>") ? text.replace(/<\/?(?:s|EDU)>/g, "") : text);
    return;
  }
  const field = scanner.take(FIELD);
  if (!field) {
    throw scanner.error(
      "expected a Nucleus, a Satellite, a field such as `(rel2par list)`, or a closing bracket. " +
        "Check that the file is whole.",
    );
  }
  const value = oneLine(field[2]);
  if (field[1] === "text") throw scanner.error("this text lacks its marks. Write `(text _!words_!)`.", offset);
  if (field[1] === "rel2par" && value) node.relation = value.toLowerCase();
  if (field[1] === "leaf" || field[1] === "span") node.numbers = value.split(" ").map(Number);
}

/** What is wrong with a node that has just been closed, if anything. */
function faultOf({ role, relation, text, children, numbers, startEdu }: OpenNode, endEdu: number): string | undefined {
  if (text === undefined && children.length === 0) return "this node is empty. Give it `(text _!words_!)` or children.";
  if (text !== undefined && children.length > 0) return OPEN_LEAF;
  if (role !== "root" && relation === undefined) return "this node has no relation. Add `(rel2par NAME)`.";
  if (children.length > 1 && !children.some((child) => child.role === "nucleus")) {
    return "this node has only satellites. Make one of its children a Nucleus.";
  }
  if (numbers && (numbers[0] !== startEdu + 1 || numbers.at(-1) !== endEdu)) {
    const covered = endEdu - startEdu === 1 ? `EDU ${endEdu}` : `EDUs ${startEdu + 1} to ${endEdu}`;
    return `this node covers ${covered}, but its numbers say otherwise. Correct them, or the brackets around it.`;
  }
  return undefined;
}

function layOut(texts: readonly string[]): { text: string; edus: Edu[] } {
  const unmarked = texts.map((marked) => {
    let words = marked;
    while (words.endsWith(PARAGRAPH_MARK)) words = words.slice(0, -PARAGRAPH_MARK.length).trimEnd();
    return words;
  });
  return joinEdus(
    unmarked,
    unmarked.map((words, index) => words !== texts[index]),
  );
}

/** Every tree of the analysis, best first. An EDU that a blank line follows is marked as a paragraph's last. */
export function writeDis({ text, edus, trees }: Analysis): string {
  const textOf = (edu: number): string => {
    const gap = text.slice(edus[edu].end, edus.at(edu + 1)?.start ?? edus[edu].end);
    return defuse(edus[edu].text) + (PARAGRAPH_BREAK.test(gap) ? ` ${PARAGRAPH_MARK}` : "");
  };
  return trees.map((tree) => writeTree(tree, textOf)).join("\n");
}

function writeTree({ nodes }: RstTree, textOf: (edu: number) => string): string {
  const output = new TextBuilder();
  const open: number[] = [];
  const write = (line: string): void => output.add(`${INDENTS[Math.min(open.length, MAX_INDENT_DEPTH)]}${line}\n`);
  const closeUpTo = (parent: number): void => {
    while (open.length > 0 && open.at(-1) !== parent) {
      open.pop();
      write(")");
    }
  };
  nodes.forEach(({ parent, children, role, relation, startEdu, endEdu }, index) => {
    closeUpTo(parent);
    const link = role === "root" ? "" : ` (rel2par ${relation.replace(/[\s\p{Cc}()]+/gu, "-")})`;
    if (children.length === 0) {
      write(`( ${ROLE_NAMES[role]} (leaf ${endEdu})${link} (text _!${textOf(startEdu)}_!) )`);
    } else {
      write(`( ${ROLE_NAMES[role]} (span ${startEdu + 1} ${endEdu})${link}`);
      open.push(index);
    }
  });
  closeUpTo(-1);
  return output.toString();
}

/** The format has no escapes, so a space breaks up whatever a reader would take for one of its marks. */
function defuse(text: string): string {
  return safeLine(text)
    .replaceAll("_!", "_ !")
    .replace(/!_(?= ?\))/g, "! _")
    .replace(/<(?=P>$|EDU>)/g, "< ");
}
