import { expect, test } from "@jest/globals";
import { loadParser } from "../../src/parser.js";

test("a control character at a line's edge does not hide a treebank escape", async () => {
  const edus = await (await loadParser("rules")).segment({ format: "edus", content: "We left\n\x01at noon\n-LRB-" });
  expect(edus).toHaveLength(3);
});
