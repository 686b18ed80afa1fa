import type { Command } from "commander";
import { addInputOptions, outOption } from "./options.js";
import type { InputOptions } from "./options.js";

interface SyntaxCall extends InputOptions {
  readonly out?: string;
}

export function addSyntaxCommand(program: Command): void {
  addInputOptions(program.command("syntax").description("print the Penn Treebank tree of each sentence, one a line"))
    .addOption(outOption())
    .action(printSyntax);
}

async function printSyntax(inputs: string[], call: SyntaxCall): Promise<void> {
  const { syntaxOf } = await import("../read-document.js");
  const { openBatch, readOptions } = await import("./batch.js");
  const { openOutput } = await import("./output.js");

  const batch = openBatch(inputs, call);
  const output = await openOutput(call.out, "ptb", batch.files);
  let separator = "";
  await batch.forEachSource(async (source) => {
    await output(source.id, separator + (await syntaxOf(source, readOptions(call))));
    if (call.out === undefined) separator = "\n";
  });
}
