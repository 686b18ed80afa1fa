/** Where in the user's input something is wrong. Lines and columns count from 1. */
export interface Place {
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
}

/** Receives a message about input that was read, but not quite as it stood. */
export type Warn = (message: string) => void;

/** A fault in what the user gave us, as opposed to a fault in rhetor. The problem states cause and remedy. */
export class InputError extends Error {
  override readonly name: string = "InputError";

  constructor(
    readonly problem: string,
    readonly place: Place = {},
  ) {
    super(describe(problem, place));
  }
}

/** `file:line:column: problem`, with as much of the place as is known. */
export function describe(problem: string, { file, line, column }: Place): string {
  if (file !== undefined) return `${[file, line, column].filter((part) => part !== undefined).join(":")}: ${problem}`;
  if (line === undefined) return problem;
  return `line ${line}${column === undefined ? "" : `, column ${column}`}: ${problem}`;
}

/** The line and column of an offset. */
export function placeAt(text: string, offset: number): Place {
  const before = text.slice(0, offset);
  const lineEnd = /\r\n?|\n/g;
  let [line, lineStart] = [1, 0];
  for (; lineEnd.test(before); line++) lineStart = lineEnd.lastIndex;
  return { line, column: before.length - lineStart + 1 };
}

/** Runs a reader that sees only text, and adds the file's name to what it refuses. */
export function inFile<T>(file: string, read: () => T): T {
  const rethrow = (error: unknown): never => {
    throw error instanceof InputError ? new InputError(error.problem, { file, ...error.place }) : error;
  };
  try {
    const result = read();
    return result instanceof Promise ? (result.catch(rethrow) as T) : result;
  } catch (error) {
    return rethrow(error);
  }
}

/** For an option of the library, where a caller without types may misspell a value. An absent one is fine. */
export function checkChoice(name: string, value: string | undefined, choices: readonly string[]): void {
  if (value === undefined || choices.includes(value)) return;
  throw new InputError(`${name} is one of ${choices.join(", ")}, not "${value}".`);
}
