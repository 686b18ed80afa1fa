import { buildMatrix } from "../../src/coherence/matrix.js";
import type { RoleMatrix } from "../../src/coherence/matrix.js";
import type { PdtbRelation, PdtbType } from "../../src/coherence/pdtb-relations.js";
import { pdtbRoles } from "../../src/coherence/roles.js";
import type { TokenSpan } from "../../src/document/document.js";

/** Figure 1 of Lin et al. (2011), reduced to its relations and to where the four terms of Table 1 occur. */
export function figure1(): RoleMatrix {
  const terms: (string | undefined)[] = [];
  const unit = (...own: string[]): TokenSpan => ({ startToken: terms.length, endToken: terms.push(...own, undefined) });
  const [s1, s2] = [unit("depend", "cananea"), unit("copper")];
  const [c31, c32] = [unit("cananea", "operat"), unit()];
  const [c41, c42, c43] = [unit(), unit("operat"), unit("cananea")];
  const s3 = { ...c31, endToken: c32.endToken };
  const s4 = { ...c41, endToken: c43.endToken };
  const relation = (type: PdtbType, arg1: TokenSpan, arg2: TokenSpan): PdtbRelation => ({
    type,
    arg1: [arg1],
    arg2: [arg2],
  });
  const relations = [
    relation("Comp", s1, s2),
    relation("Comp", s2, s3),
    relation("Temp", c31, c32),
    relation("Exp", s3, s4),
    relation("Exp", c42, c43),
  ];
  return buildMatrix([s1, s2, s3, s4], terms, pdtbRoles(relations));
}
