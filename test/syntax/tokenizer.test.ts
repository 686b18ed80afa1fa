import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { tokenize } from "../../src/syntax/tokenizer.js";

const wordsOf = (text: string): string[] => tokenize(text).map(({ start, end }) => text.slice(start, end));

test.each([
  ["She can't, won’t and cannot.", "She ca n't , wo n’t and can not ."],
  ["Ann's dogs' bowls; I'm gonna go", "Ann 's dogs ' bowls ; I 'm gon na go"],
  ["O'Neil left at ten o’clock", "O'Neil left at ten o’clock"],
  ["a well-known non-profit e-mail", "a well - known non-profit e-mail"],
  ["the th- the thing", "the th- the thing"],
  ["Dr. J. Lee of the U.S. Navy, etc.", "Dr. J. Lee of the U.S. Navy , etc."],
  ["See No. 4 or say no. So do I.", "See No. 4 or say no . So do I ."],
  ["$3,500.50 (12%) at 9:30pm in the '90s", "$ 3,500.50 ( 12 % ) at 9:30 pm in the '90s"],
  ["1990-95, 1/2 and/or 3rd", "1990 - 95 , 1/2 and / or 3rd"],
  ["(see https://a.org/b_(c)?d=1).", "( see https://a.org/b_(c)?d=1 ) ."],
  ["Ask ann.lee@a.co.uk, @ann or a.com.", "Ask ann.lee@a.co.uk , @ann or a.com ."],
  ["“Wait…”—what?! No... --", "“ Wait … ” — what ?! No ... --"],
  ["Yes👍🏽👩‍👩‍👧🇳🇿❤️ :)", "Yes 👍🏽 👩‍👩‍👧 🇳🇿 ❤️ :)"],
  ["naïve cafe\u0301 Łódź", "naïve cafe\u0301 Łódź"],
  ["2. Add 2. Stir", "2. Add 2 . Stir"],
])("%s", (text, tokens) => {
  expect(wordsOf(text).join(" ")).toBe(tokens);
});

test("every visible character is in one token, and no token parts a surrogate pair", () => {
  const piece = fc.constantFrom(..."aZ9.'’-@/: \n😀é", "n't", "www.", "Mr", `a${"𐐀".repeat(101)}`);
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 20 }), (text) => {
      const words = wordsOf(text);
      expect(words.join("")).toBe(text.replace(/\s/g, ""));
      for (const word of words) expect(word).toMatch(/^\P{Cs}+$/u);
    }),
    { seed: 2004, numRuns: 500 },
  );
});
