/** Reads the prose of CommonMark, with GitHub's tables and with front matter. */
import type { Nodes } from "mdast";
import type { BlockKind, TextSpan } from "../document/document.js";
import { describe, placeAt } from "../document/input-error.js";
import type { Warn } from "../document/input-error.js";
import type { TextBlock } from "./layout.js";
import { markdownWindows } from "./markdown-blocks.js";
import { MarkedText } from "./marked-text.js";
import type { PlacedPassage, Prose, ProseOptions } from "./prose.js";

const CONTAINERS: Partial<Record<Nodes["type"], BlockKind>> = { listItem: "item", blockquote: "quotation" };
/** A comment, an element without prose, a tag, or text. */
const HTML_PIECE =
  /<!--[^]*?(?:-->|$)|<\?[^]*?(?:\?>|$)|<(script|style|pre|table|textarea|svg)(?![\w-])[^]*?(?:<\/\1>|$)|<[a-z/!][^<>]*>|([^][^<]*)/gi;
/** A task's box, a footnote's label and GitHub's alerts, which CommonMark takes for text. */
const OPENING_MARK = /^\[(?:[ xX]\]\s|\^\w+\]:|![A-Z]+\])/;
/** A paragraph whose first line is indented, as in a book, is code to Markdown. */
const INDENTED_PROSE = /^[ \t]+["“‘']?\p{Lu}[\p{L}'’]*(?:,? [\p{L}'’]+){4}/mu;
/** A fence, or HTML that holds no prose. Without its end, it takes in all that follows. */
const SKIPPED_OPENING = /^ {0,3}(`{3,}|~{3,}|<!--|<\?|<(?:script|style|pre|textarea)(?![^\s>]))/;
const ONLY_SPACE_LEFT = /\s*$/y;
const HTML_ENDS: Readonly<Record<string, string>> = { "<!--": "-->", "<?": "?>" };

export function readMarkdown(text: string, { sentencePerLine = false }: ProseOptions = {}, warn?: Warn): Prose {
  const blocks: TextBlock[] = [];
  const passages: PlacedPassage[] = [];
  const indented: number[] = [];
  let unclosed: string | undefined;
  for (const { blocks: nodes, spanOf } of markdownWindows(text)) {
    const pending = nodes.map((node): [Nodes, BlockKind] => [node, "paragraph"]).reverse();
    for (let next = pending.pop(); next; next = pending.pop()) {
      const [node, kind] = next;
      const span = spanOf(node);
      if (node.type === "html" || node.type === "code") unclosed ??= missingEnd(text, span);
      if (node.type === "paragraph" || node.type === "heading" || node.type === "html") {
        const prose = node.type === "html" ? htmlProse(text, span) : inlineProse(text, node, spanOf);
        if (!prose.hasWords) continue;
        const depth = node.type === "heading" ? node.depth : 0;
        blocks.push({ ...span, kind: depth > 0 ? "heading" : kind, depth });
        for (const passage of prose.passages(sentencePerLine)) passages.push(passage);
      } else if (node.type === "code") {
        const code = text.slice(span.start, span.end);
        const at = /^\s*[`~]{3}/.test(code) ? -1 : code.search(INDENTED_PROSE);
        if (at >= 0) indented.push(span.start + at);
      } else if (node.type !== "table" && "children" in node) {
        for (const child of node.children.toReversed()) pending.push([child, CONTAINERS[node.type] ?? kind]);
      }
    }
  }
  if (unclosed) warn?.(unclosed);
  if (indented.length > 0) {
    const problem = `indented text is code in Markdown, and is skipped (${indented.length} in all that look like prose)`;
    warn?.(describe(`${problem}. Remove the indent, or use --from text.`, placeAt(text, indented[0])));
  }
  return { text, blocks, passages, isSplit: sentencePerLine };
}

/** The warning for a block that opens as `SKIPPED_OPENING` does, and runs on for lack of its end. */
function missingEnd(text: string, { start, end }: TextSpan): string | undefined {
  const block = text.slice(start, end).toLowerCase();
  const [whole, opening] = SKIPPED_OPENING.exec(block) ?? [];
  ONLY_SPACE_LEFT.lastIndex = end;
  if (!whole || !ONLY_SPACE_LEFT.test(text)) return undefined;
  const closing = opening.startsWith("<") ? (HTML_ENDS[opening] ?? `</${opening.slice(1)}>`) : opening;
  // `<!-->` is a whole comment.
  if (block.includes(closing, opening === "<!--" ? 2 : whole.length)) return undefined;
  const problem = `this ${opening} never closes, so the text after it is skipped. Add its ${closing}.`;
  return describe(problem, placeAt(text, start));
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
      const { children } = node;
      if (node !== block && children.length > 0) {
        prose.noteOpening({ start, end: spanOf(children[0]).start });
        prose.noteClosing({ start: spanOf(children[children.length - 1]).end, end });
      }
      for (const child of children.toReversed()) pending.push(child);
    } else if (node.type !== "html" || /^<br\b/i.test(node.value)) {
      prose.put(node.type === "break" ? "\n" : " ", { start, end });
    } else if (node.value.startsWith("</")) {
      prose.noteClosing({ start, end });
    } else if (/^<\w/.test(node.value)) {
      prose.noteOpening({ start, end });
    }
  }
  return prose;
}

/** The text between the tags of an HTML block. */
function htmlProse(text: string, { start, end }: TextSpan): MarkedText {
  const prose = new MarkedText(text);
  for (const { 0: piece, 2: words, index } of text.slice(start, end).matchAll(HTML_PIECE)) {
    const span = { start: start + index, end: start + index + piece.length };
    if (words === undefined) prose.put(" ", span);
    else prose.add(span);
  }
  return prose;
}
