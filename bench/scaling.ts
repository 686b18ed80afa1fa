import { countWords } from "./corpus.js";
import type { BenchDocument, Corpus } from "./corpus.js";
import { warmCpuSeconds } from "./cpu-time.js";
import type { Pipeline } from "./pipelines.js";
import type { Table } from "./table.js";

/** Long enough that the fixed cost of a document does not hide growth. */
const SHORT_WORDS = 1500;
const FACTOR = 10;

const LAYOUTS: Readonly<Record<string, (text: string) => string>> = {
  paragraphs: (text) => text,
  "one paragraph": (text) => text.replace(/\s+/g, " "),
};

/** The long document repeats the short one, so that length is all that differs. */
export async function scaling({ documents }: Corpus, pipelines: readonly Pipeline[]): Promise<Table> {
  const parts: BenchDocument[] = [];
  while (countWords(parts) < SHORT_WORDS) parts.push(documents[parts.length % documents.length]);
  const short = concatenate(parts);
  const long = concatenate(Array.from({ length: FACTOR }, () => short));

  const rows: Table["rows"][number][] = [];
  for (const { name, parse } of pipelines) {
    for (const [layout, layOut] of Object.entries(LAYOUTS)) {
      const time = (document: BenchDocument): Promise<number> => {
        const laidOut = { ...document, text: layOut(document.text) };
        return warmCpuSeconds(() => parse(laidOut));
      };
      const [shortSeconds, longSeconds] = [await time(short), await time(long)];
      rows.push({
        System: name,
        Layout: layout,
        "Short, CPU ms": shortSeconds * 1000,
        "Long, CPU ms": longSeconds * 1000,
        Multiple: longSeconds / shortSeconds,
      });
    }
  }
  return { title: `Scaling: a document of ${countWords([short])} words, and one ${FACTOR} times as long`, rows };
}

function concatenate(documents: readonly BenchDocument[]): BenchDocument {
  return {
    id: "concatenated",
    // A raw Wall Street Journal file opens with a mark that is not text.
    text: documents.map(({ text }) => text.replace(/^\s*\.START\b/, "").trim()).join("\n\n"),
    trees: documents.map(({ trees }) => trees).join("\n"),
  };
}
