import { expect, test } from "@jest/globals";
import { printable } from "../../src/formats/printable.js";

test("line breaks become spaces, and other controls a visible mark", () => {
  expect(printable("a\tb\r\nc\u001B[2J\u009B\u202E")).toBe("a b  c\uFFFD[2J\uFFFD\uFFFD");
});

test("ordinary text in any script is unchanged", () => {
  const text = "café\u00A0“雨” שלום 👩‍🔬";
  expect(printable(text)).toBe(text);
});
