import { expect, test } from "@jest/globals";
import { seededRandom, shuffle } from "../../src/learning/random.js";

test("a seed gives the same numbers on every run", () => {
  expect(Array.from({ length: 2 }, seededRandom(1))).toEqual([0.6270739405881613, 0.002735721180215478]);
});

test("a shuffle leaves its input alone, and gives every order about equally often", () => {
  const items = Object.freeze(["a", "b", "c"]);
  const random = seededRandom(1);
  const orders = Array.from({ length: 6000 }, () => shuffle(items, random).join(""));
  for (const order of ["abc", "acb", "bac", "bca", "cab", "cba"]) {
    expect(Math.abs(orders.filter((each) => each === order).length - 1000)).toBeLessThan(100);
  }
});
