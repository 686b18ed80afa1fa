import type { Command } from "commander";
import type { SyntaxTask } from "../batch/task.js";
import { addInputOptions, addRunOptions } from "./options.js";
import type { Call } from "./options.js";

export function addSyntaxCommand(program: Command): void {
  const command = program.command("syntax").description("print the Penn Treebank tree of each sentence, one a line");
  addRunOptions(addInputOptions(command)).action(async (inputs: string[], call: Call<SyntaxTask>) => {
    await (await import("./run-task.js")).runTask(inputs, { ...call, command: "syntax" });
  });
}
