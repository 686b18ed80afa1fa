import type { Command } from "commander";
import type { ParseTask } from "../batch/task.js";
import { loadRelationSets } from "../formats/relation-sets.js";
import type { Call } from "./options.js";
import { terminalLook } from "./output.js";
import { runTask } from "./run-task.js";

export async function runParse(inputs: readonly string[], call: Call<ParseTask>, command: Command): Promise<void> {
  if (call.relations !== undefined) {
    const { names } = loadRelationSets(call.grammar);
    if (!names.includes(call.relations)) command.error(`error: --relations is one of ${names.join(", ")}.`);
  }
  await runTask(inputs, { ...call, ...terminalLook(call.out), command: "parse" });
}
