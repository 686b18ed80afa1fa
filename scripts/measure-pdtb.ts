/** How well the PDTB-style relations agree with GDTB, from gold RST trees and from the parser's. */
import { Command } from "commander";
import { loadParser } from "../src/parser.js";
import { alignColumns } from "../src/rendering/table.js";
import { pdtbAgreement } from "./pdtb-agreement.js";

await new Command("measure-pdtb")
  .argument("<gum>", "a folder of .ptb, .txt and .dis files")
  .argument("<gdtb>", "a folder of .pipe files and their .txt")
  .option("--model <parser>")
  .action(async (gum: string, gdtb: string, { model }: { model?: string }) => {
    for (const [name, parser] of Object.entries({ "Gold trees": undefined, "Parsed trees": await loadParser(model) })) {
      const rows = [...(await pdtbAgreement(gum, gdtb, parser))].map(
        ([measure, { gold, predicted, precision, recall, f }]) => [
          measure,
          ...[gold, predicted].map(String),
          ...[precision, recall, f].map((figure) => figure?.toFixed(1) ?? "-"),
        ],
      );
      console.log(`${alignColumns([[name, "Gold", "Found", "P", "R", "F"], ...rows]).join("\n")}\n`);
    }
  })
  .parseAsync();
