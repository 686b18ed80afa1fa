import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readText } from "./files.js";

export const BUILT_IN_GRAMMAR: string = fileURLToPath(new URL("../../grammars", import.meta.url));

/** A user's grammar folder replaces the built-in files one by one. */
export function grammarFile(name: string, grammarDir?: string): string {
  const own = grammarDir === undefined ? undefined : join(grammarDir, name);
  return own !== undefined && existsSync(own) ? own : join(BUILT_IN_GRAMMAR, name);
}

export interface Line {
  readonly line: number;
  readonly text: string;
}

/** The lines of a grammar file that are neither blank nor `#` comments, trimmed. */
export function readLines(file: string): Line[] {
  return readText(file)
    .split(/\r\n?|\n/)
    .map((text, index) => ({ line: index + 1, text: text.trim() }))
    .filter(({ text }) => text !== "" && !text.startsWith("#"));
}

export interface Row {
  readonly line: number;
  readonly cells: string[];
}

/** Cells are separated by a tab or by two or more spaces. */
export function readTable(file: string): Row[] {
  return readLines(file).map(({ line, text }) => ({ line, cells: text.split(/\s{2,}|\t/) }));
}
