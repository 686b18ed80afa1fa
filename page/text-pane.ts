import type { Analysis, EduSpan, RstTree } from "../src/document/analysis.js";
import type { TextSpan } from "../src/document/document.js";
import { rankUnits } from "../src/extracts/summary.js";
import type { RankedUnit } from "../src/extracts/summary.js";
import { wordsIn } from "../src/extracts/words.js";
import { element, fill, panel, scrollWithin, span } from "./dom.js";
import type { Child } from "./dom.js";
import type { Relation } from "./relation.js";

/** The running text: it lights up a relation's spans and cue words, and a slider shortens it. */
export class TextPane {
  readonly element: HTMLElement;
  private readonly body = element("div", { className: "prose", tabIndex: 0, role: "group", ariaLabel: "Running text" });
  private readonly units: HTMLElement[];
  private readonly slider: HTMLInputElement;
  private readonly length = element("output");
  private readonly wordCounts: number[];
  private ranked: RankedUnit[] = [];
  private marked: number[] = [];

  constructor(
    private readonly analysis: Analysis,
    paragraphStarts: readonly number[],
    onPick: (edu: number) => void,
  ) {
    const paragraphs: Child[][] = [];
    let next = 0;
    this.units = analysis.edus.map(({ start, end, text }, edu) => {
      const opens = edu === 0 || paragraphStarts[next] <= start;
      while (paragraphStarts[next] <= start) next++;
      const unit = element("span", { className: "unit", onclick: () => onPick(edu) }, [text]);
      unit.dataset.number = String(edu + 1);
      if (opens) paragraphs.push([]);
      paragraphs[paragraphs.length - 1].push(unit, analysis.edus[edu + 1]?.start === end ? "" : " ");
      return unit;
    });
    fill(
      this.body,
      paragraphs.map((children) => element("p", {}, children)),
    );
    this.wordCounts = analysis.edus.map((edu) => wordsIn(analysis.text, edu).length);
    const max = String(analysis.edus.length);
    this.slider = element("input", { type: "range", min: "1", max, value: max, oninput: () => this.shorten() });
    const control = element("label", { className: "length" }, ["Length", this.slider]);
    this.element = panel("text", "Text", [control, this.length], this.body);
  }

  /** Sets the tree by which the text is shortened. */
  follow(tree: RstTree): void {
    this.ranked = rankUnits(tree);
    this.shorten();
  }

  light(relation: Relation | undefined, chosen: EduSpan): void {
    for (const unit of this.units) delete unit.dataset.lit;
    const paint = ({ startEdu, endEdu }: EduSpan, look: string): void => {
      for (let edu = startEdu; edu < endEdu; edu++) this.units[edu].dataset.lit = look;
    };
    const { nuclei = [], satellite, explanation } = relation ?? {};
    for (const nucleus of nuclei) paint(nucleus, satellite ? "nucleus" : nucleus === chosen ? "member" : "nucleus");
    if (satellite) paint(satellite, "satellite");
    this.mark(explanation?.cues.flatMap(({ words, score }) => (words && score > 0 ? [words] : [])) ?? []);
    const first = this.units.slice(chosen.startEdu, chosen.endEdu).find((unit) => !unit.hidden);
    if (relation && first) scrollWithin(this.body, first);
  }

  private mark(cues: readonly TextSpan[]): void {
    const { edus, text } = this.analysis;
    for (const edu of this.marked) fill(this.units[edu], [edus[edu].text]);
    this.marked = [];
    const ordered = cues.toSorted((a, b) => a.start - b.start);
    edus.forEach(({ start, end }, edu) => {
      const parts: Child[] = [];
      let done = start;
      for (const cue of ordered) {
        const [from, to] = [Math.max(done, cue.start), Math.min(end, cue.end)];
        if (from >= to) continue;
        parts.push(text.slice(done, from), element("mark", {}, [text.slice(from, to)]));
        done = to;
      }
      if (parts.length === 0) return;
      fill(this.units[edu], [...parts, text.slice(done, end)]);
      this.marked.push(edu);
    });
  }

  /** The slider counts EDUs, and takes them strictly by rank, so that a longer text always contains a shorter one. */
  private shorten(): void {
    const kept = new Set<number>();
    for (const { edus } of this.ranked) {
      if (kept.size >= this.slider.valueAsNumber) break;
      for (const edu of edus) kept.add(edu);
    }
    for (const gap of this.body.querySelectorAll(".gap")) gap.remove();
    this.units.forEach((unit, edu) => {
      unit.hidden = !kept.has(edu);
      const followsKept = unit.previousElementSibling === null || kept.has(edu - 1);
      if (unit.hidden && followsKept) unit.before(span("gap", "…"));
    });
    for (const paragraph of this.body.querySelectorAll("p")) {
      paragraph.hidden = paragraph.querySelector(".unit:not([hidden])") === null;
    }
    const wordsOf = (edus: Iterable<number>): number => [...edus].reduce((sum, edu) => sum + this.wordCounts[edu], 0);
    this.length.value = this.slider.ariaValueText = `${wordsOf(kept)} of ${wordsOf(this.units.keys())} words`;
  }
}
