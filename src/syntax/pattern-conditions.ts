import type { Sentence, SyntaxNode } from "../document/document.js";
import { InputError } from "../document/input-error.js";
import { subjectOf, VERB_FORMS, verbForm } from "./clauses.js";
import type { NodeTest } from "./pattern.js";
import { normalWord } from "./words.js";

export type WordLists = ReadonlyMap<string, ReadonlySet<string>>;

/** The conditions that test one token, and which. */
const TOKENS: Readonly<Record<string, (node: SyntaxNode) => number>> = {
  first: (node) => node.startToken,
  second: (node) => node.startToken + 1,
  last: (node) => node.endToken - 1,
  head: (node) => node.headToken,
  previous: (node) => node.startToken - 1,
  next: (node) => node.endToken,
};

interface Property {
  readonly values: readonly string[];
  readonly of: (node: SyntaxNode, sentence: Sentence) => string;
}

const PROPERTIES: Readonly<Record<string, Property>> = {
  verb: { values: VERB_FORMS, of: verbForm },
  subject: { values: ["yes", "no"], of: (node) => (subjectOf(node) ? "yes" : "no") },
};

/** Compiles one condition from between square brackets, such as `head=@reporting`, `verb!=to` or `words>2`. */
export function compileCondition(condition: string, lists: WordLists): NodeTest {
  const [, name, operator, operand] = /^([a-z]+)(!=|=|>)(.+)$/.exec(condition) ?? ["", "", "", ""];
  if (name === "words" && operator === ">" && /^\d+$/.test(operand)) {
    const most = Number(operand);
    return (node) => node.endToken - node.startToken > most;
  }
  const wanted = operator === "=";
  const values = operand.split("|");
  if (Object.hasOwn(PROPERTIES, name) && operator !== ">") {
    const property = PROPERTIES[name];
    const unknown = values.find((value) => !property.values.includes(value));
    if (unknown !== undefined)
      throw new InputError(`${name} cannot be "${unknown}". Use ${property.values.join(", ")}.`);
    return (node, sentence) => values.includes(property.of(node, sentence)) === wanted;
  }
  if (!Object.hasOwn(TOKENS, name) || operator === ">") {
    const names = [...Object.keys(TOKENS), ...Object.keys(PROPERTIES)].join(", ");
    throw new InputError(
      `"${condition}" is not a condition. Write NAME=VALUE or NAME!=VALUE with ${names}; or words>N.`,
    );
  }
  const locate = TOKENS[name];
  const tags = new Set(values.filter((value) => !/[a-z]/.test(value)));
  const words = new Set(values.flatMap((value) => (/[A-Z]/.test(value) ? [] : wordsOf(value, lists))));
  return (node, { tokens }) => {
    const at = locate(node);
    return (at >= 0 && at < tokens.length && (words.has(tokens[at].word) || tags.has(tokens[at].tag))) === wanted;
  };
}

/** A word, or the members of an `@list`. */
export function wordsOf(value: string, lists: WordLists): string[] {
  if (!/^@./.test(value)) return [normalWord(value)];
  const list = lists.get(value.slice(1));
  if (!list) throw new InputError(`there is no word list ${value}. Add it to words.txt, or correct its name.`);
  return [...list];
}
