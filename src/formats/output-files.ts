/** Single files that long work ends in. Each writer refuses its file when it is made, and not after the work. */
import { accessSync, constants, existsSync, mkdirSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../document/input-error.js";
import { fileError, writeWhole } from "./files.js";

/** Makes the file's folder if needed, and never replaces one of `inputs`. */
export function fileWriter(file: string, inputs: readonly string[] = []): (content: string | Uint8Array) => void {
  const writing = (action: () => void): void => {
    try {
      action();
    } catch (error) {
      throw fileError(error, file, "write it");
    }
  };
  if (existsSync(file)) {
    if (statSync(file).isDirectory()) throw new InputError("this is a folder. Name a file.", { file });
    if (inputs.some((input) => existsSync(input) && realpathSync(input) === realpathSync(file))) {
      throw new InputError("this is an input, so it is not overwritten. Name another file.", { file });
    }
  }
  writing(() => {
    mkdirSync(dirname(file), { recursive: true });
    accessSync(dirname(file), constants.W_OK);
  });
  return (content) => writing(() => writeWhole(file, content));
}
