/** Reads the prose of CommonMark, with GitHub's tables and with front matter. */
import type { Nodes, Root } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { frontmatterFromMarkdown } from "mdast-util-frontmatter";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { frontmatter } from "micromark-extension-frontmatter";
import { gfmTable } from "micromark-extension-gfm-table";
import type { BlockKind, TextSpan } from "../document/document.js";
import { InputError, placeAt } from "../document/input-error.js";
import type { TextBlock } from "./layout.js";
import { MarkedText } from "./marked-text.js";
import type { PlacedPassage, Prose, ProseOptions } from "./prose.js";
import { paragraphBreaks, trimSpan } from "./white-space.js";

/** The Markdown parser takes seconds for each megabyte, and much memory. */
const MOST_CHARACTERS = 2_000_000;
/** Its time grows with the square of the emphases and links in one paragraph. */
const MOST_MARKS = 10_000;
/** And with the square of the depth of lists and quotations. */
const TOO_DEEP = /^(?:[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)])[ \t])){100}/m;
const NESTED = "the markup nests too deeply. Flatten it, or read it with --from text.";
const MATTERS: ("yaml" | "toml")[] = ["yaml", "toml"];
const CONTAINERS: Partial<Record<Nodes["type"], BlockKind>> = { listItem: "item", blockquote: "quotation" };
const HTML_WITHOUT_PROSE = /^\s*<(?:[!?]|(?:script|style|pre|table|textarea|svg)\b)/i;
/** A task's box, a footnote's label and GitHub's alerts, which CommonMark takes for text. */
const OPENING_MARK = /^\[(?:[ xX]\]\s|\^\w+\]:|![A-Z]+\])/;

export function readMarkdown(text: string, { sentencePerLine = false }: ProseOptions = {}): Prose {
  refusePastLimits(text);
  // The parser counts its offsets from after a byte order mark, and finds front matter only on the first line.
  const skipped = /^\ufeff?(?:\s*[\r\n])?/.exec(text)?.[0].length ?? 0;
  const spanOf = ({ position }: Nodes): TextSpan => ({
    start: skipped + (position?.start.offset ?? 0),
    end: skipped + (position?.end.offset ?? 0),
  });
  const blocks: TextBlock[] = [];
  const passages: PlacedPassage[] = [];
  const pending: [Nodes, BlockKind][] = [[parse(text.slice(skipped)), "paragraph"]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [node, kind] = next;
    if (node.type === "paragraph" || node.type === "heading" || node.type === "html") {
      const prose = node.type === "html" ? htmlProse(text, spanOf(node)) : inlineProse(text, node, spanOf);
      if (!prose.hasWords) continue;
      const depth = node.type === "heading" ? node.depth : 0;
      blocks.push({ ...spanOf(node), kind: depth > 0 ? "heading" : kind, depth });
      for (const passage of prose.passages(sentencePerLine)) passages.push(passage);
    } else if (node.type !== "table" && "children" in node) {
      for (const child of node.children.toReversed()) pending.push([child, CONTAINERS[node.type] ?? kind]);
    }
  }
  return { text, blocks, passages, isSplit: sentencePerLine };
}

function refusePastLimits(text: string): void {
  if (text.length > MOST_CHARACTERS) {
    throw new InputError(
      `longer than the limit of ${MOST_CHARACTERS} characters of Markdown. Split it into documents.`,
    );
  }
  const deep = text.search(TOO_DEEP);
  if (deep >= 0) throw new InputError(NESTED, placeAt(text, deep));
  let start = 0;
  for (const end of [...paragraphBreaks(text, { start, end: text.length }), text.length]) {
    if ((text.slice(start, end).match(/\*+|\[|\b_|_\b/g)?.length ?? 0) > MOST_MARKS) {
      const problem = `more than the limit of ${MOST_MARKS} marks of emphasis and links stand here with no blank line`;
      const place = placeAt(text, trimSpan(text, { start, end }).start);
      throw new InputError(`${problem}. Add blank lines, or read it with --from text.`, place);
    }
    start = end;
  }
}

function parse(markdown: string): Root {
  try {
    return fromMarkdown(markdown, {
      extensions: [frontmatter(MATTERS), gfmTable()],
      mdastExtensions: [frontmatterFromMarkdown(MATTERS), gfmTableFromMarkdown()],
    });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new InputError(NESTED);
  }
}

/** Emphasis and links give their text, and inline code one token. Images and tags give nothing. */
function inlineProse(text: string, block: Nodes, spanOf: (node: Nodes) => TextSpan): MarkedText {
  const prose = new MarkedText(text);
  const pending = [block];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const { start, end } = spanOf(node);
    if (node.type === "text") {
      const mark = start === spanOf(block).start ? (OPENING_MARK.exec(text.slice(start, end))?.[0].length ?? 0) : 0;
      prose.add({ start: start + mark, end });
    } else if (node.type === "inlineCode") {
      prose.putToken(node.value, { start, end });
    } else if ("children" in node) {
      for (const child of node.children.toReversed()) pending.push(child);
    } else if (node.type !== "html" || /^<br\b/i.test(node.value)) {
      prose.put(node.type === "break" ? "\n" : " ", { start, end });
    }
  }
  return prose;
}

/** The text between the tags of an HTML block. */
function htmlProse(text: string, { start, end }: TextSpan): MarkedText {
  const prose = new MarkedText(text);
  const html = text.slice(start, end);
  if (HTML_WITHOUT_PROSE.test(html)) return prose;
  for (const { 0: piece, 1: words, index } of html.matchAll(/<[^<>]*>|([^<]+)/g)) {
    const span = { start: start + index, end: start + index + piece.length };
    if (words === undefined) prose.put(" ", span);
    else prose.add(span);
  }
  return prose;
}
