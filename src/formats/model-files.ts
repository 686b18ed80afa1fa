import { accessSync, constants, existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../document/input-error.js";
import { isModelFile } from "../learning/model-file.js";
import { fileError, readBytes, writeWhole } from "./files.js";

/** Checks before any training that a model can be written to `file`, and that only an older model would be lost. */
export function modelWriter(file: string): (bytes: Uint8Array) => void {
  const writing = (action: () => void): void => {
    try {
      action();
    } catch (error) {
      throw fileError(error, file, "write it");
    }
  };
  const existing = existsSync(file) ? readBytes(file) : Buffer.alloc(0);
  if (existing.length > 0 && !isModelFile(existing)) {
    throw new InputError("this file is not a model, so it is not overwritten. Choose another name.", { file });
  }
  writing(() => {
    mkdirSync(dirname(file), { recursive: true });
    accessSync(dirname(file), constants.W_OK);
  });
  return (bytes) => writing(() => writeWhole(file, bytes));
}
