import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { SyntaxNode } from "../document/document.js";
import { inFile } from "../document/input-error.js";
import { decodeModel, encodeModel } from "../learning/model-file.js";
import { SpanParser } from "./parsing/span-parser.js";
import type { Inventory } from "./parsing/span-parser.js";
import { MAIN_CORPUS, taggedSentence } from "./parsing/tagged-sentence.js";
import { Tagger } from "./parsing/tagger.js";
import type { TagSet } from "./parsing/tagger.js";
import { wordForm } from "./parsing/word-forms.js";

/** `words` are one sentence's tokens as the text spells them, with hyphenated words split. */
export interface SyntaxModel {
  tag(words: readonly string[]): string[];
  /** Needs at least one word, and a tag for each. */
  parse(words: readonly string[], tags: readonly string[]): SyntaxNode;
}

export interface SyntaxParts {
  readonly tagger: Tagger;
  readonly parser: SpanParser;
}

interface About {
  readonly tagSet: TagSet;
  readonly inventory: Inventory;
}

const KIND = "syntax";

const SHIPPED = fileURLToPath(new URL("../../models/syntax.model", import.meta.url));
const loaded = new Map<string, SyntaxModel>();

export function loadSyntaxModel(file: string = SHIPPED): SyntaxModel {
  let model = loaded.get(file);
  if (!model) {
    const { about, networks } = inFile(file, () => decodeModel<About>(readFileSync(file), KIND));
    const tagger = new Tagger(networks.tagger, about.tagSet);
    loaded.set(file, (model = syntaxModel({ tagger, parser: new SpanParser(networks.parser, about.inventory) })));
  }
  return model;
}

export function syntaxModel({ tagger, parser }: SyntaxParts): SyntaxModel {
  return {
    tag: (words) => tagger.tag(words.map(wordForm), MAIN_CORPUS),
    parse(words, tags) {
      if (words.length === 0 || words.length !== tags.length) {
        throw new RangeError(`A sentence needs words and a tag for each, not ${words.length} and ${tags.length}.`);
      }
      return parser.parse(taggedSentence(words.map(wordForm), tags, MAIN_CORPUS));
    },
  };
}

export function encodeSyntaxModel({ tagger, parser }: SyntaxParts): Buffer {
  const about: About = { tagSet: tagger.tagSet, inventory: parser.inventory };
  return encodeModel({ kind: KIND, about, networks: { tagger: tagger.network, parser: parser.network } });
}
