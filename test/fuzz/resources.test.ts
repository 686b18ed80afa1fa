import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { loadGrammar } from "../../src/grammar/grammar.js";
import { decodeModel } from "../../src/learning/model-file.js";
import { gatherEvidence } from "../../src/parsing/discourse.js";
import { parseUnits } from "../../src/parsing/parse-units.js";
import { rulesModel } from "../../src/parsing/rules/rules-model.js";
import { readDocument } from "../../src/read-document.js";
import { grammarSplitter, segmentDocument } from "../../src/segmentation/segmenter.js";
import { folderOf } from "../sketches.js";
import { damaged, fuzz } from "./fuzzing.js";
import { visible } from "./invariants.js";

const document = await readDocument(
  'If it rains, Ann, who is old, stays to read. She said that we left because of the wind. However, "it was late".',
);

const GRAMMAR: Record<string, string> = {
  "words.txt": "@reporting say+ said\n@link if because",
  "segmentation.rules": `split adverbial
  match (S ... <SBAR-ADV|SBAR[first=@link words>2]> ...)
  match (VP VB* ... <(S (VP TO ...)) ... _> !NP)
  relation condition satellite 80
  example (S (NP (PRP We)) |
    (VP (VBD left)))
keep complement
  match (S ... (VP[head=@reporting] ... <SBAR[verb!=to subject=yes]>))`,
  "cues.txt":
    "because of\tcause\tsatellite\tstart\teither\tphrase,clause\t100\n@link  cause  member  verb  back  sentence  5",
  "devices.txt": "pronoun  elaboration  satellite  30\nrepetition  joint  member  10",
};
const NOTATION = [
  " ... ",
  " _ ",
  " <_> ",
  "(_ ",
  "_",
  "NP",
  "[next=,]",
  "@link",
  "  ",
  "\nkeep ",
  "\nmatch ",
  "member",
];
const folder = folderOf({});

fuzz(
  "grammar files",
  100,
  fc.oneof(...Object.entries(GRAMMAR).map(([name, text]) => damaged([text], NOTATION).map((own) => ({ [name]: own })))),
  (changed) => {
    for (const [name, text] of Object.entries({ ...GRAMMAR, ...changed })) writeFileSync(join(folder, name), text);
    return loadGrammar(folder);
  },
  async (grammar) => {
    const model = rulesModel(grammar);
    const splits = document.sentences.map(grammarSplitter(grammar));
    const segmentation = segmentDocument(document, splits, await model.boundaryChooser(document), true);
    assert.equal(visible(segmentation.segments.map(({ text }) => text).join("")), visible(document.text));
    const discourse = gatherEvidence(segmentation, grammar);
    const [tree] = parseUnits(discourse.levels, await model.recognizer(discourse), {
      beam: 3,
      trees: 2,
      explain: true,
    });
    assert.equal(tree.nodes[0].endEdu, segmentation.segments.length);
  },
);

const MODEL = readFileSync(new URL("../../models/sentences.model", import.meta.url));
const offset = fc.oneof(fc.nat(20), fc.nat(400), fc.nat(MODEL.length - 1));
fuzz(
  "model files",
  100,
  fc.tuple(fc.array(fc.tuple(offset, fc.nat(255)), { maxLength: 2 }), fc.option(offset, { nil: undefined, freq: 2 })),
  ([changes, length]) => {
    const bytes = Buffer.from(MODEL);
    for (const [at, byte] of changes) bytes[at] = byte;
    decodeModel(bytes.subarray(0, length), "sentences");
    return bytes.subarray(0, length);
  },
  // The checksum covers all but the version, which may be any that this rhetor reads.
  (bytes) => assert.ok(bytes.subarray(8).equals(MODEL.subarray(8))),
);
