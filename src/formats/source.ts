/** Where a folder holds one document in several of these, the first is read. */
export const SOURCE_FORMATS = ["ptb", "prd", "conllu", "markdown", "text", "edus"] as const;
export type SourceFormat = (typeof SOURCE_FORMATS)[number];

/** A JSON Lines file is many sources of plain text. */
export const INPUT_FORMATS = [...SOURCE_FORMATS, "jsonl"] as const;
export type InputFormat = (typeof INPUT_FORMATS)[number];

/** One document as the user gave it, not yet read. */
export interface Source {
  readonly id?: string;
  readonly format: SourceFormat;
  readonly content: string;
  /** For syntax trees: their raw text, which gives the paragraphs, the spelling and the offsets. */
  readonly text?: string;
  /** Where `content` and `text` came from, for messages. */
  readonly file?: string;
  readonly textFile?: string;
  /** The line of `file` at which it starts, where the file holds several documents. */
  readonly line?: number;
}

/** A source that came from a file or a stream. */
export type NamedSource = Source & { readonly id: string; readonly file: string };

const ENDINGS: Readonly<Record<InputFormat, readonly string[]>> = {
  ptb: ["mrg", "ptb", "tree"],
  prd: ["prd"],
  conllu: ["conllu"],
  markdown: ["md", "markdown"],
  text: ["txt", "text", "out"],
  edus: ["edus"],
  jsonl: ["jsonl", "ndjson"],
};

export function formatOfFile(file: string): InputFormat | undefined {
  const ending = /\.([^./\\]+)$/.exec(file)?.[1].toLowerCase() ?? "";
  return INPUT_FORMATS.find((format) => ENDINGS[format].includes(ending));
}

export function isTreeFormat(format: InputFormat | undefined): format is "ptb" | "prd" {
  return format === "ptb" || format === "prd";
}

const OPENING_LENGTH = 8192;
const TREE = /^[ \t]*(?:\(\s*(?:(?:ROOT|TOP)\s*)?\(\s*[A-Z]+[-=A-Z\d]*\s|\([A-Z][-=A-Z\d]*\s+\([-A-Z$`]+[-=\d]*\s)/m;
const TAGGED_WORD = /\((?:NN[PS]*|VB[DGNPZ]?|DT|PRP|IN|JJ|RB|CD|UH|XX|\.)\s+[^\s()]+\s*\)/;

/** The format that the opening of a content plainly has. Anything else, Markdown too, counts as plain text. */
export function formatOfContent(content: string): InputFormat {
  const opening = content
    .slice(0, OPENING_LENGTH)
    .replace(/^(?:#|\*x\*|\.START).*/gm, "")
    .trimStart();
  if (/^\{\s*"[^"\n]*"\s*:/.test(opening)) return "jsonl";
  if (/^1(?:-\d+)?(?:\t[^\t\n]+){9}/.test(opening)) return "conllu";
  if (TREE.exec(opening)?.index !== 0) return "text";
  return TAGGED_WORD.test(opening) ? "ptb" : "prd";
}

const RST_TREE = /^\s*(?:\(\s*Root\s*\((?:span|leaf)\s|(?:<\?xml[^>]*>\s*)?<rst>)/;

/** Whether a content opens as a `.dis`, `.rs3` or `.rs4` file does. */
export function isRstTree(content: string): boolean {
  return RST_TREE.test(content.slice(0, OPENING_LENGTH));
}
