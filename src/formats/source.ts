export const INPUT_FORMATS = ["ptb"] as const;
export type InputFormat = (typeof INPUT_FORMATS)[number];

/** One document as the user gave it, not yet read. */
export interface Source {
  readonly id?: string;
  readonly format: InputFormat;
  readonly content: string;
  /** For syntax trees: their raw text, which gives the paragraphs, the spelling and the offsets. */
  readonly text?: string;
  /** Where `content` and `text` came from, for messages. */
  readonly file?: string;
  readonly textFile?: string;
}

const ENDINGS: Readonly<Record<InputFormat, readonly string[]>> = { ptb: ["mrg", "ptb", "tree"] };

export function formatOfFile(file: string): InputFormat | undefined {
  const ending = /\.([^./\\]+)$/.exec(file)?.[1].toLowerCase() ?? "";
  return INPUT_FORMATS.find((format) => ENDINGS[format].includes(ending));
}
