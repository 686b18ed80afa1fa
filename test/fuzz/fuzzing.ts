/**
 * Damages small samples and hands them to a reader. The usual run is short and seeded. With RHETOR_FUZZ_SECONDS=120,
 * each test runs that long from a new seed, which a failure prints, and reports how many inputs it tried.
 */
import { readFileSync } from "node:fs";
import { test } from "@jest/globals";
import fc from "fast-check";
import { InputError } from "../../src/document/input-error.js";

const SECONDS = Number(process.env.RHETOR_FUZZ_SECONDS ?? 0);

const CHARACTERS = [
  ..." \t\n\r\f\v\0\x1b\x7f\x85\u00a0\u00ad\u0301\u200b\u200d\u2028\u2029\u202e\ufeff\ufffd\uffff",
  ...`()[]{}<>"'\`\\/|_*#&;:,.?!=-+@$%“”’—…İßﬁ中😀𝒜019`,
  ...["\r\n", "\n\n", "\ud83d", "\udc00", "-1", "1e9", "99999999999999999999", "__proto__", "constructor", "$&"],
];

export function cases(...names: string[]): string[] {
  return names.map((name) => readFileSync(new URL(`../cases/${name}`, import.meta.url), "utf8"));
}

/** Samples with a few edits each, to characters, words or lines. `marks` are pieces of the format's own syntax. */
export function damaged(samples: readonly string[], marks: readonly string[] = []): fc.Arbitrary<string> {
  const place = fc.noBias(fc.nat(9999));
  const edit = fc.record({
    unit: fc.constantFrom(/(?:)/u, /\b/, /\b/, /(?<=\n)/),
    at: place,
    removed: fc.constantFrom(0, 0, 1, 1, 2, 5),
    added: fc.oneof(fc.constant(""), fc.constantFrom(...CHARACTERS), fc.constantFrom("", ...marks), place),
    times: fc.constantFrom(1, 1, 1, 1, 1, 2, 3, 70),
  });
  return fc.tuple(fc.constantFrom(...samples), fc.array(edit, { maxLength: 6 })).map(([sample, edits]) =>
    edits.reduce((text, { unit, at, removed, added, times }) => {
      const pieces = text.split(unit);
      const piece = typeof added === "string" ? added : (pieces[added % pieces.length] ?? "");
      return pieces.toSpliced(at % (pieces.length + 1), removed, piece.repeat(piece.length > 99 ? 1 : times)).join("");
    }, sample),
  );
}

/** `read` may refuse an input with an `InputError`. What it accepts must pass `check`, and it must accept some. */
export function fuzz<Input, Output>(
  name: string,
  runs: number,
  inputs: fc.Arbitrary<Input>,
  read: (input: Input, warn: (message: string) => void) => Output | Promise<Output>,
  check: (output: Output, input: Input, warnings: readonly string[]) => void | Promise<void>,
): void {
  const length = SECONDS ? { numRuns: Infinity, interruptAfterTimeLimit: 1000 * SECONDS } : { seed: 1, numRuns: runs };
  const run = async (): Promise<void> => {
    let [tried, accepted] = [0, 0];
    const property = fc.asyncProperty(inputs, async (input) => {
      const warnings: string[] = [];
      let output: Output;
      tried++;
      try {
        output = await read(input, (message) => warnings.push(message));
      } catch (error) {
        if (error instanceof InputError) return;
        throw error;
      }
      accepted++;
      await check(output, input, warnings);
    });
    await fc.assert(property, length);
    if (SECONDS) process.stderr.write(`${name}: ${tried} inputs in ${SECONDS} s, ${accepted} accepted\n`);
    if (accepted === 0) throw new Error("every input was refused, so nothing was checked");
  };
  test(name, run, 1000 * (SECONDS + 60));
}
