import { existsSync } from "node:fs";
import { InputError } from "../document/input-error.js";
import { isModelFile } from "../learning/model-file.js";
import { readBytes } from "./files.js";
import { fileWriter } from "./output-files.js";

/** Checks before any training that a model can be written to `file`, and that only an older model would be lost. */
export function modelWriter(file: string): (bytes: Uint8Array) => void {
  const write = fileWriter(file);
  const existing = existsSync(file) ? readBytes(file) : Buffer.alloc(0);
  if (existing.length > 0 && !isModelFile(existing)) {
    throw new InputError("this file is not a model, so it is not overwritten. Choose another name.", { file });
  }
  return write;
}
