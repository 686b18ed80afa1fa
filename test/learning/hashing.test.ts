import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { hashString, mix } from "../../src/learning/hashing.js";

describe("hashString", () => {
  test.each([
    ["", 0x811c9dc5],
    ["a", 0xe40c292c],
    ["foobar", 0xbf9cf968],
  ])("gives FNV-1a's value for %j, signed", (text, hash) => {
    expect(hashString(text)).toBe(hash | 0);
  });

  test("reads the high byte of a code unit", () => {
    expect(hashString("\u0161")).not.toBe(hashString("\u0061"));
  });
});

describe("mix", () => {
  test("gives a signed 32-bit integer", () => {
    fc.assert(fc.property(fc.integer(), fc.integer(), (a, b) => expect(mix(a, b)).toBe(mix(a, b) | 0)));
  });

  const grid = Array.from({ length: 256 * 256 }, (_, i) => mix(i >> 8, i & 255));

  test("keeps all ordered pairs of small numbers apart", () => {
    expect(new Set(grid).size).toBe(grid.length);
  });

  test("spreads small numbers evenly over its low bits", () => {
    const counts = new Array<number>(64).fill(0);
    for (const hash of grid) counts[hash & 63]++;
    expect(Math.min(...counts)).toBeGreaterThan(900);
    expect(Math.max(...counts)).toBeLessThan(1150);
  });
});
