import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError, inFile } from "./document/input-error.js";
import { readBytes } from "./formats/files.js";
import type { Grammar } from "./grammar/grammar.js";
import { decodeModel } from "./learning/model-file.js";
import { DISCOURSE_MODEL_KIND, learnedModel } from "./parsing/learned/learned-model.js";
import type { About } from "./parsing/learned/learned-model.js";
import type { Model } from "./parsing/model.js";

const SHIPPED: readonly string[] = ["fast", "accurate"];

/** A built-in model by its name, or else the file that training wrote. */
export async function loadModel(name: string, grammar: Grammar, threads?: number): Promise<Model> {
  if (name === "rules") return (await import("./parsing/rules/rules-model.js")).rulesModel(grammar);
  const file = SHIPPED.includes(name) ? shipped(`${name}.model`) : name;
  if (!existsSync(file)) {
    throw new InputError(`there is no model "${name}". Use fast, accurate, rules, or a file from rhetor train.`);
  }
  const model = inFile(file, () => decodeModel<About>(readBytes(file), DISCOURSE_MODEL_KIND));
  if (!model.about.encoder) return learnedModel(model);
  const { loadEncoder } = await import("./encoder/encoder.js");
  const { accurateModel } = await import("./parsing/learned/accurate-model.js");
  return accurateModel(model, await loadEncoder(join(dirname(file), "encoder"), threads));
}

function shipped(name: string): string {
  return fileURLToPath(new URL(`../models/${name}`, import.meta.url));
}
