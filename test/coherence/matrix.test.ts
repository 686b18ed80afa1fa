import { expect, test } from "@jest/globals";
import { roleMatrix } from "../../src/coherence/matrix.js";
import type { RoleMatrix } from "../../src/coherence/matrix.js";
import { deepTree, M, N, parsed, S, tree } from "../sketches.js";
import { figure1 } from "./lin-figure-1.js";

function table({ columns, sentenceCount }: RoleMatrix): Record<string, string[]> {
  const rows = Array.from({ length: sentenceCount }, (_, row) => row);
  return Object.fromEntries(
    columns.map(({ term, cells }) => [
      term,
      rows.map(
        (row) =>
          cells
            .find((cell) => cell.sentence === row)
            ?.roles.toSorted()
            .join(" ") ?? "nil",
      ),
    ]),
  );
}

test("the relations of Lin's Figure 1 give Table 1", () => {
  expect(table(figure1())).toEqual({
    copper: ["nil", "Comp.Arg1 Comp.Arg2", "nil", "nil"],
    cananea: ["Comp.Arg1", "nil", "Comp.Arg2 Exp.Arg1 Temp.Arg1", "Exp.Arg2"],
    operat: ["nil", "nil", "Comp.Arg2 Exp.Arg1 Temp.Arg1", "Exp.Arg1 Exp.Arg2"],
    depend: ["Comp.Arg1", "nil", "nil", "nil"],
  });
});

test("terms are the stems of open-class words, and their frequency counts tokens", () => {
  const text = parsed(["The mills/NNS were/VBD not/RB milling/VBG 5/CD %/NN old/JJ grain/NN here/RB"], tree());
  expect(roleMatrix(...text).columns.map(({ term, frequency }) => `${term} ${frequency}`)).toEqual([
    "mill 2",
    "old 1",
    "grain 1",
    "here 1",
  ]);
});

const LINES = ["rain/NN | because clouds/NNS", "wind/NN | and rain/NN"];
const rstOf = (cause: string, list: string, detail: string) => tree(N(N(), S(cause)), S(detail, M(list), M(list)));

test("pdtb roles come from relations inside and between sentences", () => {
  expect(table(roleMatrix(...parsed(LINES, rstOf("cause", "list", "elaboration"), "lethanh-22")))).toEqual({
    rain: ["Cont.Arg1 Exp.Arg1", "Exp.Arg2"],
    cloud: ["Cont.Arg2 Exp.Arg1", "nil"],
    wind: ["nil", "Exp.Arg1 Exp.Arg2"],
  });
});

test("rst roles give each relation's class to the main EDUs of its sides", () => {
  const text = parsed(LINES, rstOf("causal-cause", "joint-list", "elaboration-additional"));
  expect(table(roleMatrix(...text, { roles: "rst" }))).toEqual({
    rain: ["causal.N elaboration.N", "elaboration.S joint.N"],
    cloud: ["causal.S", "nil"],
    wind: ["nil", "elaboration.S joint.N"],
  });
});

test("same-unit is not a role, and passes roles on to both parts", () => {
  const text = parsed(["mill/NN | burned/VBD | sadly/RB"], tree(N(M("same-unit"), M("same-unit")), S("evaluation")));
  expect(table(roleMatrix(...text, { roles: "rst" }))).toMatchObject({
    mill: ["evaluation.N"],
    burn: ["evaluation.N"],
  });
});

test("relations of no known set have rst roles, but no pdtb roles", () => {
  const text = parsed(["rain/NN", "wind/NN"], tree(N(), S("joke")));
  expect(table(roleMatrix(...text, { roles: "rst" }))).toEqual({ rain: ["joke.N", "nil"], wind: ["nil", "joke.S"] });
  expect(() => roleMatrix(...text)).toThrow("no known set");
});

test("the analysis of another text is refused", () => {
  expect(() => roleMatrix(parsed(["rain"], tree())[0], parsed(["wind"], tree())[1])).toThrow("another text");
});

test.each(["pdtb", "rst"] as const)("%s roles cope with any depth", (roles) => {
  const text = parsed(Array(20_001).fill("rain/NN"), deepTree(20_000, "left"));
  expect(roleMatrix(...text, { roles }).columns[0].cells).toHaveLength(20_001);
});
