import { join, relative } from "node:path";
import { describe, expect, jest, test } from "@jest/globals";
import { decodeText, readText, stemOf } from "../../src/formats/files.js";
import { companionsAt, findInputs } from "../../src/formats/inputs.js";
import { folderWith } from "../evaluation/fixtures.js";

describe("decoding", () => {
  const WINDOWS = Buffer.from("a\nb \x93c\x94", "latin1");

  test.each(["utf8", "utf16le"] as const)("a byte order mark of %s is obeyed and dropped", (encoding) => {
    expect(decodeText(Buffer.from("\uFEFFcafé", encoding), "f", { encoding: "windows-1252" })).toBe("café");
  });

  test("a named encoding is used", () => {
    expect(decodeText(WINDOWS, "f", { encoding: "windows-1252" })).toBe("a\nb “c”");
  });

  test("a byte outside the encoding is refused, or where tolerated reported, with its place", () => {
    expect(() => decodeText(WINDOWS, "f")).toThrow(/^f:2:3: .*--encoding/);
    const tolerate = jest.fn();
    expect(decodeText(WINDOWS, "f", { tolerate })).toBe("a\nb \uFFFDc\uFFFD");
    expect(tolerate.mock.calls).toEqual([[expect.stringMatching(/^f:2:3: /)]]);
  });

  test("U+FFFD is a character like any other in UTF-16", () => {
    expect(decodeText(Buffer.from("\uFEFFa\uFFFD", "utf16le"), "f")).toBe("a\uFFFD");
  });

  test.each(["utf-9", "iso-2022-kr"])("the encoding %s is refused, and no other is guessed", (encoding) => {
    expect(() => decodeText(WINDOWS, "f", { encoding })).toThrow(/^f: the encoding .* is not supported/);
  });

  test.each(["%PDF-1.7", "PK\0\0"])("the binary file %j is refused", (content) => {
    expect(() => decodeText(Buffer.from(content), "f")).toThrow(/^f: this is a binary file/);
  });

  test("a missing file is named", () => {
    expect(() => readText(join(folderWith({}), "gone.mrg"))).toThrow(/gone.mrg: cannot read it: no such file/);
  });
});

describe("finding files", () => {
  test("a stem loses one ending, and the RST-DT's .out before it", () => {
    expect(["d/a.b.mrg", "wsj_0600.out.dis", "file1"].map(stemOf)).toEqual(["a.b", "wsj_0600", "file1"]);
  });

  test("a folder gives its visible tree files, in order", () => {
    const folder = folderWith({ "c.tree": "", "a.MRG": "", "b/x.ptb": "", "._a.mrg": "", "a.dis": "" });
    expect(findInputs(folder).map(({ file }) => relative(folder, file))).toEqual([
      "a.MRG",
      join("b", "x.ptb"),
      "c.tree",
    ]);
  });

  test("Markdown and plain text of one name are two documents, unless trees stand beside them", () => {
    const folder = folderWith({ "a.md": "", "a.txt": "", "a.edus": "", "b.md": "", "b.ptb": "", "b.txt": "" });
    expect(findInputs(folder).map(({ file }) => relative(folder, file))).toEqual(["a.md", "a.txt", "b.ptb"]);
  });

  test("a folder without one is refused", () => {
    expect(() => findInputs(folderWith({ "a.dis": "" }))).toThrow(/found no input file/);
  });

  test("a companion is found by name and earliest ending, and never guessed", () => {
    const folder = folderWith({ "a.out": "", "z/a.txt": "", file2: "", "x/b.txt": "", "y/b.txt": "" });
    const texts = companionsAt(folder, [".txt", ".out", ""]);
    expect(texts.find("a")).toBe(join(folder, "z/a.txt"));
    expect(texts.find("wsj_0430")).toBe(join(folder, "file2"));
    expect(() => texts.find("b")).toThrow(/both .*b.txt and .*b.txt/);
    expect(() => texts.find("c")).toThrow(/found no c.txt or c.out or c /);
  });
});
