/**
 * The one place that parses Markdown's blocks. The parser keeps some kilobytes for each line, and copies all that it has
 * at each quotation, list and underlined heading. So it gets a long text a window at a time.
 */
import type { Nodes, Root } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTable } from "micromark-extension-gfm-table";
import type { TextSpan } from "../document/document.js";
import { InputError } from "../document/input-error.js";
import { NESTED, refuseCostlyMarkup } from "./markdown-limits.js";
import { PARAGRAPH_BREAK } from "./white-space.js";

/** Finished blocks, in order, and where their nodes stand in the whole text. */
export interface Window {
  readonly blocks: readonly Nodes[];
  readonly spanOf: (node: Nodes) => TextSpan;
}

const WINDOW = 8192;
/** The parser counts its offsets from after a byte order mark. */
const OPENING_SPACE = /^\ufeff?(?:\s*[\r\n])?/;
/** YAML or TOML. Prose between two rules is none: it has no key, or as in pandoc a blank line opens it. */
const FRONT_MATTER = /(---|\+\+\+)[ \t]*(?:\r\n?|\n)(?![ \t]*[\r\n])([^]*?)^(?:\1|\.\.\.)[ \t]*$/my;
const KEY = /^[\w"'][\w"' .-]{0,80}[:=]/m;
const DEFINITION = /^[ >]{0,9}\[([^[\]]{1,999})\]:\s{0,9}\S+[ \t]*(?:$|["'(])/gm;
const LABEL = /\[([^[\]]{1,999})\]/g;

export function* markdownWindows(text: string, size: number = WINDOW): Generator<Window> {
  refuseCostlyMarkup(text);
  const defined = new Set(text.length > size ? labelsIn(text, DEFINITION) : []);
  for (let start = bodyStart(text), end = start; start < text.length;) {
    end = endOfLine(text, end + size);
    const own = text.slice(start, end);
    // A link by reference is one only if the parser sees a definition, which may stand anywhere.
    const labels = new Set(labelsIn(own, LABEL).filter((label) => defined.has(label)));
    const preamble = `${Array.from(labels, (label) => `[${label}]: x\n`).join("")}\n`;
    const shift = start - preamble.length;
    const spanOf = ({ position }: Nodes): TextSpan => ({
      start: shift + (position?.start.offset ?? 0),
      end: shift + (position?.end.offset ?? 0),
    });
    const blocks = parse(preamble + own).children.flatMap((node): Nodes[] =>
      node.type === "list" ? node.children : [node],
    );
    // The last block may go on, and is parsed again. So is a definition before it, which changes how it is read.
    const last = blocks.findLastIndex((_, i) => i > 0 && blocks[i - 1].type !== "definition");
    if (end === text.length || own.trim() === "") {
      yield { blocks, spanOf };
      start = end;
    } else if (last > 0) {
      yield { blocks: blocks.slice(0, last), spanOf };
      start = spanOf(blocks[last]).start;
      while (text[start - 1] === " " || text[start - 1] === "\t") start--;
    } else {
      // One long block: doubling keeps the cost of parsing it again linear.
      const blank = text.slice(2 * end - start).search(PARAGRAPH_BREAK);
      end = blank < 0 ? text.length : 2 * end - start + blank;
    }
  }
}

function bodyStart(text: string): number {
  const start = (FRONT_MATTER.lastIndex = OPENING_SPACE.exec(text)?.[0].length ?? 0);
  const matter = FRONT_MATTER.exec(text);
  return matter && KEY.test(matter[2]) ? start + matter[0].length : start;
}

function endOfLine(text: string, offset: number): number {
  const rest = text.slice(offset).search(/[\r\n]/);
  return rest < 0 ? text.length : offset + rest;
}

/** Labels match in any letter case and spacing. */
function labelsIn(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), ([, label]) => label.replace(/\s+/g, " ").trim().toLowerCase()).filter(
    (label) => label !== "" && !label.endsWith("\\"),
  );
}

function parse(markdown: string): Root {
  try {
    return fromMarkdown(markdown, { extensions: [gfmTable()], mdastExtensions: [gfmTableFromMarkdown()] });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new InputError(NESTED);
  }
}
