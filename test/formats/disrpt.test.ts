import { expect, test } from "@jest/globals";
import { writeSegmentedConllu, writeTok } from "../../src/formats/disrpt.js";
import { M, parsed, tree } from "../sketches.js";

const [document, { edus }] = parsed(["Go/VB | now/RB", "I/PRP can/MD not/RB"], tree(M("a"), M("a"), M("a")));
const row = (id: string, form: string, misc = "_", tag = "_") => `${id}\t${form}\t_\t_\t${tag}\t_\t_\t_\t_\t${misc}\n`;
const conllu = (misc: string[]) =>
  `# newdoc id = d\n${row("1", "Go", misc[0], "X")}${row("2", "now", misc[1])}\n# note\n${row("1", "I", misc[2])}` +
  `${row("2-3", "cannot")}${row("2", "can", misc[3])}${row("2.1", "go")}${row("3", "not", misc[4])}\n`;
const ORIGINAL = conllu(["A=b", "_", "Seg=O", "A=b|BeginSeg=Yes", "_"]);
const [B, O] = ["Seg=B-seg", "Seg=O"];

test(".tok numbers the tokens through the document, and keeps given ranges", () => {
  const tok = (range: string) =>
    `# newdoc id = sketch\n${row("1", "Go", B)}${row("2", "now", B)}${row("3", "I", B)}${range}${row("4", "can", O)}${row("5", "not", O)}\n`;
  expect(writeTok(document, edus)).toBe(tok(""));
  expect(writeTok(document, edus, ORIGINAL)).toBe(tok(row("4-5", "cannot")));
});

test(".conllu changes nothing in its source but the label", () => {
  const expected = conllu([`A=b|${B}`, B, B, `A=b|${O}`, O]);
  expect(writeSegmentedConllu(document, edus, ORIGINAL.replaceAll("\n", "\r\n"))).toBe(expected);
});

test(".conllu without a source has sentences and tags", () => {
  expect(writeSegmentedConllu(document, edus)).toContain(
    `\n\n# sent_id = sketch-2\n# text = I can not\n${row("1", "I", B, "PRP")}${row("2", "can", O, "MD")}`,
  );
});

test("the source of another document is refused", () => {
  expect(() => writeTok(document, edus, row("1", "Go"))).toThrow(/1 words, and the document 5/);
});
