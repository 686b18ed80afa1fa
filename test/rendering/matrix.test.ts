import { expect, test } from "@jest/globals";
import { transitionProbabilities } from "../../src/coherence/transitions.js";
import { drawMatrix, drawTransitions } from "../../src/rendering/matrix.js";
import { figure1 } from "../coherence/lin-figure-1.js";

test("the matrix shows its commonest terms, one role a line", () => {
  expect(drawMatrix(figure1(), { top: 2 })).toBe(`4 sentences, 4 terms (the 2 commonest shown)

    cananea    operat
S1  Comp.Arg1  nil
S2  nil        nil
S3  Comp.Arg2  Comp.Arg2
    Temp.Arg1  Temp.Arg1
    Exp.Arg1   Exp.Arg1
S4  Exp.Arg2   Exp.Arg2
               Exp.Arg1
`);
});

test("a wide matrix is drawn in panels", () => {
  expect(drawMatrix(figure1(), { width: 35 }).match(/^ +[a-z].*/gm)).toEqual([
    "    cananea    operat     depend",
    "    copper",
  ]);
});

test("a transition shows its probability and its count, and an empty half says so", () => {
  const drawing = drawTransitions(transitionProbabilities(figure1(), { salience: 1 }));
  expect(drawing).toContain("  0.0800  2/25  Comp.Arg2 → Exp.Arg2\n");
  expect(drawing).toContain("Non-salient terms, length 2: no transitions\n");
});
