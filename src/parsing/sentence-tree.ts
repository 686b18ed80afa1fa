import type { EduSpan } from "../document/analysis.js";
import type { Segmentation } from "../segmentation/segmenter.js";
import type { Split } from "../segmentation/split.js";
import { WITHIN_SENTENCE } from "./block-levels.js";

/** One combination of a sentence tree, before its relation has a name. */
export interface InitialRelation extends EduSpan {
  /** `split`: a unit joins its host. `same-unit`: the parts of a unit rejoin. `adjacent`: no rule accounts for it. */
  readonly kind: "split" | "same-unit" | "adjacent";
  readonly split?: Split;
  /** The side on which the unit that was split off stands. */
  readonly side: "left" | "right";
}

/** A split, snapped to the EDUs. */
interface Unit extends EduSpan {
  readonly split: Split;
  /** The document's number for the first token of the split's sentence. */
  readonly origin: number;
  readonly inner: Unit[];
}

/**
 * Combines the initial relations into one binary tree a sentence (LeThanh et al. 2004, section 2.2). The result gives,
 * for each EDU but a sentence's first, the combination whose right part starts there. The EDUs need not be the rules'.
 *
 *     [The mill,] [which was old,] [burned] [because it was dry]   =>   (((1 2) same-unit 3) 4)
 */
export function sentenceTrees(segmentation: Segmentation, levels: readonly number[]): (InitialRelation | undefined)[] {
  const { segments } = segmentation;
  const relations = new Array<InitialRelation | undefined>(segments.length).fill(undefined);
  const join = (left: EduSpan, right: EduSpan, kind: InitialRelation["kind"], unit?: Unit): EduSpan => {
    const side = unit && unit.startEdu < right.startEdu ? "left" : "right";
    const span = { startEdu: left.startEdu, endEdu: right.endEdu };
    relations[right.startEdu] = { startEdu: span.startEdu, endEdu: span.endEdu, kind, split: unit?.split, side };
    return span;
  };

  /** Attaches units to the span between them: those of deeper hosts first, and of one host the right ones first. */
  const attach = (before: Unit[], span: EduSpan, after: readonly Unit[]): EduSpan => {
    for (let next = 0; next < after.length || before.length > 0;) {
      const left = before.at(-1);
      if (left && (next === after.length || left.split.host.depth > after[next].split.host.depth)) {
        span = join(left, span, "split", before.pop());
        continue;
      }
      let last = next;
      while (last + 1 < after.length && areConjuncts(after[last], after[last + 1])) last++;
      let run: EduSpan = after[last];
      for (let i = last - 1; i >= next; i--) run = join(after[i], run, "split", after[i + 1]);
      span = join(span, run, "split", after[next]);
      next = last + 1;
    }
    return span;
  };

  const build = (whole: EduSpan, units: readonly Unit[]): void => {
    for (const unit of units) build(unit, unit.inner);
    const { pieces, gaps } = piecesBetween(whole, units);
    for (const piece of pieces) {
      if ("split" in piece) continue;
      for (let edu = piece.endEdu - 1; edu > piece.startEdu; edu--) {
        join({ startEdu: edu - 1, endEdu: edu }, { startEdu: edu, endEdu: piece.endEdu }, "adjacent");
      }
    }
    // Embedded units attach to their own piece; the pieces rejoin; only then do the outer units attach.
    const leading = gaps[0];
    const trailing = gaps[pieces.length];
    const lastStart = segments[pieces[pieces.length - 1].startEdu].startToken;
    let tight = 0;
    while (pieces.length > 1 && tight < trailing.length && isEmbeddedFrom(trailing[tight], lastStart)) tight++;
    gaps[pieces.length] = trailing.slice(0, tight);
    let before: Unit[] = [];
    const parts = pieces.map((piece, i) => {
      const after = gaps[i + 1];
      const resume = i + 1 < pieces.length ? segments[pieces[i + 1].startEdu].startToken : Infinity;
      const ahead = after.findIndex((unit) => opensHost(unit, resume));
      const next = ahead < 0 ? [] : after.splice(ahead);
      const part = attach(before, piece, after);
      before = next;
      return part;
    });
    attach(
      leading,
      parts.reduceRight((right, left) => join(left, right, "same-unit")),
      trailing.slice(tight),
    );
  };

  const units = snapSplits(segmentation);
  for (let startEdu = 0, endEdu = 1, next = 0; startEdu < segments.length; startEdu = endEdu++) {
    while (levels[endEdu] === WITHIN_SENTENCE) endEdu++;
    const first = next;
    while (next < units.length && units[next].startEdu < endEdu) next++;
    if (endEdu > startEdu + 1) build({ startEdu, endEdu }, nest(units.slice(first, next), { startEdu, endEdu }));
  }
  return relations;
}

function areConjuncts({ split: a }: Unit, { split: b }: Unit): boolean {
  return a.signal.role === "member" && b.signal.role === "member" && a.host.depth === b.host.depth;
}

function isEmbeddedFrom({ split: { host }, origin }: Unit, token: number): boolean {
  return origin + host.startToken >= token && host.label !== "VP";
}

/** In "said that | if it rains, | we stay" the middle unit belongs with what follows it. */
function opensHost({ split: { host, startToken }, origin }: Unit, resume: number): boolean {
  return (host.label !== "NP" || host.startToken >= startToken) && origin + host.headToken >= resume;
}

/** Gives each split the EDUs whose middle token it holds, and drops those that get none. */
function snapSplits({ document, segments, splits }: Segmentation): Unit[] {
  const middle = (edu: number): number => (segments[edu].startToken + segments[edu].endToken - 1) >> 1;
  const units: Unit[] = [];
  let startEdu = 0;
  document.sentences.forEach(({ startToken: origin }, sentence) => {
    for (const split of splits[sentence]) {
      while (startEdu < segments.length && middle(startEdu) < origin + split.startToken) startEdu++;
      let endEdu = startEdu;
      while (endEdu < segments.length && middle(endEdu) < origin + split.endToken) endEdu++;
      if (endEdu > startEdu) units.push({ startEdu, endEdu, split, origin, inner: [] });
    }
  });
  return units;
}

/** Nests units that come outermost first. One that fills the unit around it adds nothing. */
function nest(units: readonly Unit[], whole: EduSpan): Unit[] {
  const root = { ...whole, inner: [] };
  const open: Pick<Unit, "startEdu" | "endEdu" | "inner">[] = [root];
  for (const unit of units) {
    while (open[open.length - 1].endEdu <= unit.startEdu) open.pop();
    const outer = open[open.length - 1];
    if (unit.endEdu > outer.endEdu || (unit.startEdu === outer.startEdu && unit.endEdu === outer.endEdu)) continue;
    outer.inner.push(unit);
    open.push(unit);
  }
  return root.inner;
}

/** The stretches of a span that are its own, and the units before, between and after them. */
function piecesBetween(whole: EduSpan, units: readonly Unit[]): { pieces: EduSpan[]; gaps: Unit[][] } {
  const pieces: EduSpan[] = [];
  const gaps: Unit[][] = [[]];
  let at = whole.startEdu;
  for (const unit of [...units, undefined]) {
    const endEdu = unit?.startEdu ?? whole.endEdu;
    if (endEdu > at) {
      pieces.push({ startEdu: at, endEdu });
      gaps.push([]);
    }
    if (unit) gaps[gaps.length - 1].push(unit);
    at = unit?.endEdu ?? at;
  }
  if (pieces.length > 0) return { pieces, gaps };
  // Units fill the span, so one stands in for their host: the one that holds its head.
  const host = Math.max(
    0,
    units.findIndex(({ split }) => split.startToken <= split.host.headToken && split.host.headToken < split.endToken),
  );
  return { pieces: [units[host]], gaps: [units.slice(0, host), units.slice(host + 1)] };
}
