import { counted, rounded } from "../src/rendering/labels.js";
import type { HeatColumn, HeatMap } from "../src/rendering/view.js";
import { button, choice, element, fill, panel, span } from "./dom.js";
import type { Child } from "./dom.js";

/** A long text is shown a stretch at a time, each with the terms that recur most in it. */
const PAGE_SENTENCES = 40;
const PAGE_TERMS = 24;
/** So many roles in a cell, or more, give the darkest shade. */
const DARKEST = 4;
const LISTED_WEAKEST = 5;

const LEGEND =
  "A row is a sentence, and a column a term that recurs. A cell counts the discourse roles that the term plays " +
  "there, in the best tree. Choose a sentence to read them.";

/** The role matrix of Lin et al. (2011), with the weak transitions marked between its rows. */
export function heatMapPanel({ sentences, columns, weakest }: HeatMap, text: string): HTMLElement {
  const grid = element("div", { className: "grid" });
  const reading = element("div", { className: "details", ariaLive: "polite" });
  const weak = new Map(weakest.map(({ sentence, strength }) => [sentence, strength]));
  const wordsOf = (sentence: number): string => text.slice(sentences[sentence].start, sentences[sentence].end);
  const openers = new Map<number, HTMLElement>();

  const read = (sentence: number): void => {
    for (const [own, opener] of openers) opener.ariaCurrent = String(own === sentence);
    const roles = columns.flatMap((column) => {
      const own = rolesAt(column, sentence);
      return own ? [element("li", {}, [element("strong", {}, [column.word]), ` ${own.join(", ")}`])] : [];
    });
    fill(reading, [
      weak.has(sentence) && element("p", { className: "hint" }, [`S${sentence} ${wordsOf(sentence - 1)}`]),
      element("p", {}, [element("strong", {}, [`S${sentence + 1} `]), wordsOf(sentence)]),
      element("ul", { className: "roles" }, roles),
    ]);
  };

  const rowsOf = (sentence: number, shown: readonly HeatColumn[]): Child[] => {
    const opener = element("button", { type: "button", onclick: () => read(sentence) }, [
      span("range", `S${sentence + 1} `),
      wordsOf(sentence),
    ]);
    openers.set(sentence, opener);
    const cells = shown.map((column) => heatCell(column.word, rolesAt(column, sentence)));
    const strength = weak.get(sentence);
    const warning =
      strength !== undefined &&
      element("tr", { className: "weak" }, [
        element("td", { colSpan: shown.length + 1 }, [span("", `weak transition, strength ${rounded(strength)}`)]),
      ]);
    return [warning, element("tr", {}, [element("th", { scope: "row" }, [opener]), ...cells])];
  };

  const showPage = (page: number): void => {
    const [start, end] = boundsOf(page, sentences.length);
    const shown = recurring(columns, start, end);
    const heads = shown.map(({ word }) => element("th", { scope: "col" }, [span("", word)]));
    openers.clear();
    const rows = Array.from({ length: end - start }, (_, row) => rowsOf(start + row, shown)).flat();
    const head = element("thead", {}, [element("tr", {}, [element("td"), ...heads])]);
    fill(grid, [element("table", {}, [head, element("tbody", {}, rows)])]);
    fill(reading, [
      element("p", { className: "hint" }, [columns.length > 0 ? LEGEND : "No term recurs in this text."]),
    ]);
    pager.selectedIndex = page;
  };

  const pages = Array.from({ length: Math.ceil(sentences.length / PAGE_SENTENCES) }, (_, page) => {
    const [start, end] = boundsOf(page, sentences.length);
    return `Sentences ${start + 1}–${end}`;
  });
  const pager = choice("Sentences shown", pages, showPage);
  const jumps = weakest.slice(0, LISTED_WEAKEST).map(({ sentence }) =>
    button(`S${sentence} → S${sentence + 1}`, () => {
      showPage(Math.floor(sentence / PAGE_SENTENCES));
      read(sentence);
      openers.get(sentence)?.focus();
    }),
  );
  showPage(0);
  const controls = [
    jumps.length > 0 && span("weakest", span("hint", "Weakest"), ...jumps),
    pages.length > 1 ? pager : span("hint", counted(sentences.length, "sentence")),
  ];
  return panel("matrix", "Role matrix", controls, grid, reading);
}

function boundsOf(page: number, sentenceCount: number): [number, number] {
  return [page * PAGE_SENTENCES, Math.min(sentenceCount, (page + 1) * PAGE_SENTENCES)];
}

function rolesAt({ cells }: HeatColumn, sentence: number): readonly string[] | undefined {
  return cells.find((cell) => cell.sentence === sentence)?.roles;
}

/** The commonest terms of some sentences, in order of first occurrence there, so that a change of topic is a step. */
function recurring(columns: readonly HeatColumn[], start: number, end: number): HeatColumn[] {
  return columns
    .map(({ word, cells }) => ({ word, cells: cells.filter(({ sentence }) => start <= sentence && sentence < end) }))
    .filter(({ cells }) => cells.length > 0)
    .sort((a, b) => b.cells.length - a.cells.length)
    .slice(0, PAGE_TERMS)
    .sort((a, b) => a.cells[0].sentence - b.cells[0].sentence);
}

function heatCell(word: string, roles: readonly string[] | undefined): HTMLElement {
  if (!roles) return element("td");
  const className = `heat-${Math.min(DARKEST, roles.length)}`;
  return element("td", { className, title: `${word}: ${roles.join(", ")}` }, [String(roles.length)]);
}
