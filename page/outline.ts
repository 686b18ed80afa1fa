import { SPAN } from "../src/document/analysis.js";
import type { Edu, RstNode } from "../src/document/analysis.js";
import { headsOf } from "../src/document/tree-shapes.js";
import { eduRange, percent } from "../src/rendering/labels.js";
import { nucleiOf } from "../src/rendering/tree-shape.js";
import { element, fill, scrollWithin, span } from "./dom.js";

/** A tree of up to this many nodes starts unfolded. */
const SMALL_TREE = 100;
/** A larger one starts as an overview of about this many rows. */
const OVERVIEW_ROWS = 32;
/** After so many levels the indent returns to the margin. */
const MAX_INDENT = 24;
/** In characters. */
const PREVIEW_LENGTH = 40;

/**
 * The tree as an outline in text order, with the keys of the WAI-ARIA tree pattern. Its rows are a flat list, since
 * browsers cannot nest elements as deep as trees go.
 */
export class Outline {
  readonly element = element("div", { className: "outline", role: "tree", ariaLabel: "RST tree" });
  private readonly depths: number[] = [];
  private readonly heads: Int32Array;
  private readonly nuclei: Int32Array;
  private readonly open: Uint8Array;
  private readonly rows = new Map<number, HTMLElement>();
  private shown: number[] = [];
  private current = 0;

  constructor(
    private readonly nodes: readonly RstNode[],
    private readonly edus: readonly Edu[],
    private readonly onSelect: (node: number) => void,
  ) {
    for (const { parent } of nodes) this.depths.push(parent < 0 ? 0 : this.depths[parent] + 1);
    this.heads = headsOf({ nodes }).headEdu;
    this.nuclei = nucleiOf(nodes);
    this.open = nodes.length <= SMALL_TREE ? new Uint8Array(nodes.length).fill(1) : overview(nodes);
    this.element.onkeydown = (event) => this.press(event);
    this.draw();
  }

  setAllOpen(open: boolean): void {
    this.open.fill(Number(open));
    this.open[0] = 1;
    this.draw();
    if (!this.shown.includes(this.current)) this.select(0);
  }

  /** Unfolds the way to a node, and chooses it. */
  reveal(index: number): void {
    for (let above = this.nodes[index].parent; above >= 0; above = this.nodes[above].parent) this.open[above] = 1;
    this.draw();
    this.select(index);
    scrollWithin(this.element, this.row(index));
  }

  private select(index: number): void {
    Object.assign(this.row(this.current), { tabIndex: -1, ariaSelected: "false" });
    Object.assign(this.row(index), { tabIndex: 0, ariaSelected: "true" });
    this.current = index;
    this.onSelect(index);
  }

  private moveTo(index: number | undefined): void {
    if (index === undefined || index < 0) return;
    this.select(index);
    this.row(index).focus();
  }

  private toggle(index: number): void {
    this.open[index] ^= 1;
    const { scrollTop } = this.element;
    this.draw();
    this.element.scrollTop = scrollTop;
    this.moveTo(index);
  }

  private press(event: KeyboardEvent): void {
    const { current, shown } = this;
    const { children, parent } = this.nodes[current];
    const isOpen = children.length > 0 && this.open[current] === 1;
    const isFolded = children.length > 0 && !isOpen;
    const actions: Partial<Record<string, () => void>> = {
      ArrowDown: () => this.moveTo(shown[shown.indexOf(current) + 1]),
      ArrowUp: () => this.moveTo(shown[shown.indexOf(current) - 1]),
      ArrowRight: () => (isFolded ? this.toggle(current) : this.moveTo(children[0])),
      ArrowLeft: () => (isOpen ? this.toggle(current) : this.moveTo(parent)),
      Home: () => this.moveTo(0),
      End: () => this.moveTo(shown.at(-1)),
      Enter: () => this.toggle(current),
      " ": () => this.toggle(current),
    };
    const action = actions[event.key];
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  }

  private draw(): void {
    const { nodes, depths, open } = this;
    this.shown = [];
    let foldedUntil = 0;
    nodes.forEach(({ startEdu, endEdu }, index) => {
      if (startEdu < foldedUntil) return;
      this.shown.push(index);
      if (!open[index]) foldedUntil = endEdu;
    });
    let [deepest, lap] = [1, 0];
    const rows = this.shown.map((index) => {
      const row = this.row(index);
      if (nodes[index].children.length > 0) row.ariaExpanded = String(open[index] === 1);
      const ownLap = Math.floor(depths[index] / MAX_INDENT);
      if (ownLap === lap) delete row.dataset.turn;
      else row.dataset.turn = `${ownLap > lap ? "down to" : "back at"} level ${depths[index] + 1}`;
      [deepest, lap] = [Math.max(deepest, depths[index]), ownLap];
      return row;
    });
    this.element.style.setProperty("--levels", String(Math.min(deepest, MAX_INDENT)));
    fill(this.element, rows);
  }

  private row(index: number): HTMLElement {
    const made = this.rows.get(index);
    if (made) return made;
    const node = this.nodes[index];
    const size = node.endEdu - node.startEdu;
    const twist = element("span", { className: "twist", ariaHidden: "true" });
    const row = element(
      "div",
      {
        className: "row",
        role: "treeitem",
        tabIndex: index === this.current ? 0 : -1,
        ariaLevel: String(this.depths[index] + 1),
        ariaSelected: "false",
        onclick: ({ target }) => (target === twist ? this.toggle(index) : this.moveTo(index)),
      },
      [
        twist,
        span(
          "content",
          tag(node, index < this.nuclei[index]),
          " ",
          span("range", eduRange(node)),
          " ",
          size > 1 && span("preview", this.preview(index)),
          size === 1 && span("words", this.edus[node.startEdu].text),
        ),
      ],
    );
    row.style.setProperty("--indent", String(this.depths[index] % MAX_INDENT));
    this.rows.set(index, row);
    return row;
  }

  /** What stands for a folded node: its most nuclear EDU, and the next ones if that is short. */
  private preview(index: number): string {
    const { startEdu, endEdu } = this.nodes[index];
    let edu = this.heads[index];
    let text = edu > startEdu ? "…" : "";
    while (edu < endEdu && text.length < PREVIEW_LENGTH) text += ` ${this.edus[edu++].text}`;
    return edu < endEdu ? `${text}\u00A0…` : text;
  }
}

/** As in the terminal, a satellite's arrow points to its nucleus. */
function tag({ role, relation, confidence }: RstNode, precedesNucleus: boolean): HTMLElement {
  if (role === "root") return span("tag", "whole text");
  if (relation === SPAN) return span("tag", "nucleus");
  const sure = confidence !== undefined && span("confidence", ` ${percent(confidence)}`);
  if (role === "nucleus") return span("tag member", relation, sure);
  return span("tag satellite", `${precedesNucleus ? "↓" : "↑"} ${relation}`, sure);
}

/** Which nodes to unfold at first: the widest. A parent is wider than its children, so it comes before them. */
function overview(nodes: readonly RstNode[]): Uint8Array {
  const open = new Uint8Array(nodes.length);
  const width = (index: number): number => nodes[index].endEdu - nodes[index].startEdu;
  let rows = 1;
  for (const index of [...nodes.keys()].sort((a, b) => width(b) - width(a))) {
    if (rows >= OVERVIEW_ROWS) break;
    open[index] = 1;
    rows += nodes[index].children.length;
  }
  return open;
}
