import { describe, expect, jest, test } from "@jest/globals";
import fc from "fast-check";
import type { Nodes } from "mdast";
import { markdownWindows } from "../../src/formats/markdown-blocks.js";
import { refuseCostlyMarkup } from "../../src/formats/markdown-limits.js";
import { readMarkdown } from "../../src/formats/markdown.js";
import { loadParser } from "../../src/parser.js";

const wordsOf = (text: string) => readMarkdown(text).passages.flatMap(({ words }) => words);

describe("windows", () => {
  /** The texts and the code, with their places. */
  function leaves(text: string, size: number): string[] {
    return [...markdownWindows(text, size)].flatMap(({ blocks, spanOf }) => {
      const under = (node: Nodes, path: string): string[] => {
        if ("children" in node) return node.children.flatMap((child) => under(child, `${path} ${node.type}`));
        return node.type === "definition" ? [] : [`${path} ${node.type} ${spanOf(node).start}`];
      };
      return blocks.flatMap((block) => under(block, ""));
    });
  }

  test.each(["\n", "\r\n"])("of any size give the blocks of the whole text, with %j", (end) => {
    const block = fc.constantFrom(
      ...[
        "It rained\nall day.",
        "# Tides",
        "Fares\n=====",
        "> It was\ncold.\n>\n> Very.",
        "See [the map][Map] or [b].",
      ],
      ...["- a\n- b\n\n  c\n\n      d", " 7. a\n 8. b\n    - c", "```\na\n\n# b\n```", "a | b\n--|--\nc | d", "***"],
      ...["<!-- a\n\nb -->", "<p>a\nb</p>", "[map]: a.png 'Map'", "\n\n\n"],
    );
    const property = fc.property(fc.array(block, { maxLength: 8 }), fc.integer({ min: 1, max: 60 }), (blocks, size) => {
      const text = blocks.join("\n\n").replaceAll("\n", end);
      expect(leaves(text, size)).toEqual(leaves(text, Infinity));
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

test.each([
  ["YAML", "---\ntitle: Tides\n---\nGo", ["Go"]],
  ["pandoc's YAML", "---\ntitle: Tides\n\nby: Ann\n...\nGo", ["Go"]],
  ["TOML", '+++\ntitle = "Tides"\n+++\nGo', ["Go"]],
  ["prose between two rules", "---\n\nNote: go\n\n---\nStop", ["Note", ":", "go", "Stop"]],
  ["prose right under a rule", "---\nGo\n\n---\nStop", ["Go", "Stop"]],
  ["prose after a comment", "<!-- draft --> Go", ["Go"]],
  ["a script among prose", "<div>Go<script>run()</script> 1 < 2 > 0</div>", ["Go", "1", "<", "2", ">", "0"]],
])("tells %s from the rest", (_, text, words) => {
  expect(wordsOf(text)).toEqual(words);
});

test("warns of prose that its indent makes code", () => {
  const warn = jest.fn();
  readMarkdown("# One\n\n    let a = 1;\n\n\tIt was a dark and stormy night.", {}, warn);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/^line 5, .*indented.*\(1 in all/)]]);
});

test.each([
  ["```js", "```"],
  ["~~~~", "~~~~"],
  ["<!-- note", "-->"],
  ["<?php", "?>"],
  ["<PRE>", "</pre>"],
])("warns when %s takes in the rest of the text", (opening, closing) => {
  const warn = jest.fn();
  readMarkdown(`Go.\n\n${opening}\n\nStop.\n${closing}\n\n    ${opening}`, {}, warn);
  expect(warn).not.toHaveBeenCalled();
  readMarkdown(`Go.\n\n${opening}\n\nStop.`, {}, warn);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/^line 3, .*never closes/)]]);
  expect(warn.mock.calls[0][0]).toContain(`Add its ${closing}.`);
});

test.each(["<style-guide>\nGo.\n</style-guide>", "> ```\n> x\n\nGo."])(
  "%j takes in nothing, and gets no warning",
  (text) => {
    const warn = jest.fn();
    expect(readMarkdown(text, {}, warn).passages.flatMap(({ words }) => words)).toContain("Go");
    expect(warn).not.toHaveBeenCalled();
  },
);

describe("limits", () => {
  test.each(["<?", "<!--", "<![CDATA[", "<!X", "[a](b (c", "\\``"])("an unclosed %s is text, up to a limit", (mark) => {
    expect(wordsOf(`Go${` ${mark}`.repeat(90)} home`).at(-1)).toBe("home");
    expect(() => readMarkdown(`Go\n\nGo${` ${mark}`.repeat(110)}`)).toThrow(/^line 3, .*limit of 100 unclosed/);
  });

  test.each(["a*", "a_", "*a_", "**a *b"])("too many unpaired marks, as in %s, are refused", (mark) => {
    expect(() => readMarkdown(`${mark} `.repeat(1001))).toThrow(/limit of 1000 unpaired/);
  });

  test.each([
    ["fenced code", `\`\`\`php\n${"<?php char *f(self._a);\n".repeat(1100)}\`\`\``],
    ["a table", `| a | b |\n| - | - |\n${"| 0.1** | 0.2* |\n".repeat(1100)}`],
    ["a list", "- _my_name_ is here\n".repeat(1100)],
    ["a blank to fill in", `Name: ${"_".repeat(500)}.`],
  ])("the marks in %s do not add up", (_, block) => {
    expect(wordsOf(`Go.\n\n${block}\n\nStop`).at(-1)).toBe("Stop");
    expect(() => readMarkdown(`${block}\n\n${"a* ".repeat(1001)}`)).toThrow(/limit of 1000 unpaired/);
  });

  test("marks that pair, or that mark nothing, do not count", () => {
    const line = "* **a** *b* _c_ snake_case 2 * 3 `d` [e](f_(g)) <!-- h --> <?i ?>\n";
    expect(() => refuseCostlyMarkup(`${line.repeat(700)}${"*".repeat(999)}\n`)).not.toThrow();
    expect(() => refuseCostlyMarkup("*a* _b_ c_d * ".repeat(1100))).not.toThrow();
  });

  test.each([`${"*".repeat(401)}a`, `- a\n${" ".repeat(401)}- b`])("deep nesting is refused (%#)", (text) => {
    expect(() => readMarkdown(text)).toThrow(/nests too deeply/);
  });
});

test("an EDU keeps the markup that opens and closes at its edges", async () => {
  const content = "***We* left** because [the tide](a.org) <b>rose</b>. [Ann](b) stayed *in*";
  const edus = await (await loadParser("rules")).segment({ format: "markdown", content });
  expect(edus.map(({ text }) => text)).toEqual([
    "***We* left**",
    "because [the tide](a.org) <b>rose</b>.",
    "[Ann](b) stayed *in*",
  ]);
});
