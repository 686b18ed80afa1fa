import { InputError } from "../document/input-error.js";
import { sharedLabel } from "./nodes.js";
import { compileCondition } from "./pattern-conditions.js";
import type { WordLists } from "./pattern-words.js";
import { GAP, matchChildren, MOST_ITEMS } from "./pattern.js";
import type { Frame, Item, NodeTest, Pattern } from "./pattern.js";

const LEXEME = /[()<>]|[^\s()<>[\]]+(?:\[[^[\]]*\])?|\S/g;
const NODE = /^(!?)([^[\]!]+)(?:\[(.*)\])?$/;
const DEEPEST = 50;

/** Compiles the notation of `segmentation.rules`, such as `(NP ... NP ... <SBAR|RRC> ...)`. */
export function compilePattern(source: string, lists: WordLists): Pattern {
  const lexemes = source.match(LEXEME) ?? [];
  const frames: Frame[] = [];
  let capture: Omit<Pattern, "frames"> | undefined;
  let at = 0;

  /** Reads items up to `closer`. `hole` is the place of the capture, or of the bracket that holds it. */
  const readItems = (closer: string | undefined, depth: number): { items: Item[]; hole: number } => {
    if (depth > DEEPEST) throw new InputError(`the pattern nests deeper than ${DEEPEST} brackets.`);
    const items: Item[] = [];
    let hole = -1;
    for (let lexeme = lexemes.at(at++); lexeme !== closer; lexeme = lexemes.at(at++)) {
      if (lexeme === undefined || lexeme === ")" || lexeme === ">") {
        throw new InputError(closer ? `the pattern lacks a closing "${closer}".` : `remove the extra "${lexeme}".`);
      }
      if (items.length === MOST_ITEMS) throw new InputError(`a bracket holds at most ${MOST_ITEMS} items. Use "...".`);
      if (lexeme === "(") {
        const { test, labels } = compileNode(lexemes.at(at++) ?? "", lists);
        const inner = readItems(")", depth + 1);
        if (inner.hole < 0) {
          items.push((node, sentence) => test(node, sentence) && matchChildren(inner.items, node, sentence));
        } else {
          frames.push({
            labels,
            test,
            left: inner.items.slice(0, inner.hole).reverse(),
            right: inner.items.slice(inner.hole),
          });
          hole = items.length;
        }
      } else if (lexeme === "<") {
        const opening = lexemes.at(lexemes[at] === "(" ? at + 1 : at) ?? "";
        const [first, ...rest] = readItems(">", depth + 1).items;
        if (capture) throw new InputError("a pattern marks one unit with < and >, not two.");
        if (!first || first === GAP || rest.at(-1) === GAP) throw new InputError("a unit starts and ends with a node.");
        capture = { labels: compileNode(opening, lists).labels, first, rest };
        hole = items.length;
      } else {
        items.push(lexeme === GAP ? GAP : compileNode(lexeme, lists).test);
      }
    }
    return { items, hole };
  };

  const { items } = readItems(undefined, 0);
  if (!capture || frames.length === 0 || items.length > 0) {
    throw new InputError("a pattern is one bracket with its unit between < and >, as in (NP NP <SBAR> ...).");
  }
  return { ...capture, frames };
}

/** `!S-ADV|VB*[conditions]`: a negation, categories with function tags or a wildcard, and conditions. */
function compileNode(lexeme: string, lists: WordLists): { test: NodeTest; labels?: string[] } {
  if (lexeme === "[") throw new InputError('conditions touch their category and end with "]", as in NP[head=it].');
  const [, negated, names, conditions = ""] = NODE.exec(lexeme) ?? [];
  const alternatives = names?.split("|") ?? [""];
  if (!alternatives.every((name) => /^(?:_|-[A-Z]+-|[A-Z$]+(?:\*|(?:-[A-Z]+)*)|[,.:$#]|``|'')$/.test(name))) {
    throw new InputError(
      `"${lexeme}" is not a node. Write a category such as NP, S-ADV, VB* or _, then any [conditions].`,
    );
  }
  const exact = alternatives.filter((name) => /^(?:-.*|[^-*_]+)$/.test(name)).map(sharedLabel);
  const tests: NodeTest[] = alternatives.filter((name) => !exact.includes(name)).map(compileCategory);
  const checks = (conditions.match(/\S+/g) ?? []).map((condition) => compileCondition(condition, lists));
  const holds: NodeTest = (node, sentence) => {
    let named = exact.includes(node.label);
    for (let i = 0; !named && i < tests.length; i++) named = tests[i](node, sentence);
    for (let i = 0; named && i < checks.length; i++) named = checks[i](node, sentence);
    return named;
  };
  if (negated) return { test: (node, sentence) => !holds(node, sentence) };
  if (/[_*]/.test(names)) return { test: holds };
  return { test: holds, labels: alternatives.map((name) => (exact.includes(name) ? name : name.split("-")[0])) };
}

function compileCategory(name: string): NodeTest {
  if (name === "_") return () => true;
  const prefix = name.slice(0, -1);
  if (name.endsWith("*")) return (node) => node.label.startsWith(prefix);
  const [category, ...functions] = name.split("-");
  return (node) => node.label === category && functions.every((tag) => node.functions.includes(tag));
}
