import type { Sentence, SyntaxNode } from "../document/document.js";
import { InputError } from "../document/input-error.js";
import { subjectOf, VERB_FORMS, verbForm } from "./clauses.js";
import type { NodeTest } from "./pattern.js";
import { wordsOf } from "./pattern-words.js";
import type { WordLists } from "./pattern-words.js";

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
  const isTag = (value: string): boolean => /^[^@]*[A-Z]/.test(value);
  const unclear = values.find((value) => value === "" || (isTag(value) && !/^[-A-Z$]+$/.test(value)));
  if (unclear !== undefined) {
    throw new InputError(`"${unclear}" is no value for ${name}. Write a word in lower case, a whole TAG, or an @list.`);
  }
  // Punctuation, such as ":", is both a word and a tag.
  const tags = new Set(values);
  const words = new Set(values.flatMap((value) => (isTag(value) ? [] : wordsOf(value, lists))));
  return (node, { tokens }) => {
    const at = locate(node);
    return (at >= 0 && at < tokens.length && (words.has(tokens[at].word) || tags.has(tokens[at].tag))) === wanted;
  };
}
