import { counted, treeCaption } from "../src/rendering/labels.js";
import type { View } from "../src/rendering/view.js";
import { describeRelation } from "./details.js";
import { diagramPanel } from "./diagram.js";
import { button, choice, download, element, fill, panel, span } from "./dom.js";
import { heatMapPanel } from "./heat-map.js";
import { Outline } from "./outline.js";
import { carrierOf, relationAt } from "./relation.js";
import { TextPane } from "./text-pane.js";

/** The view of one document. With `rs3`, a file for each tree, it offers the shown one for download. */
export function viewer({ analysis, paragraphStarts, heatMap }: View, rs3?: readonly string[]): HTMLElement {
  const { id, edus, trees, relationSet } = analysis;
  const outlineSlot = element("div", { className: "slot" });
  const diagramSlot = element("div", { className: "slot" });
  const details = element("div", { className: "details", ariaLive: "polite", tabIndex: 0 });
  let shown = 0;
  let outline: Outline;
  const text = new TextPane(analysis, paragraphStarts, (edu) => outline.reveal(carrierOf(trees[shown].nodes, edu)));

  const select = (index: number): void => {
    const { nodes } = trees[shown];
    const relation = relationAt(nodes, index);
    fill(details, describeRelation(relation));
    text.light(relation, nodes[index]);
  };
  const showTree = (index: number): void => {
    shown = index;
    outline = new Outline(trees[index].nodes, edus, select);
    fill(outlineSlot, [outline.element]);
    fill(diagramSlot, [diagramPanel({ ...analysis, trees: [trees[index]] })]);
    text.follow(trees[index]);
    select(0);
  };
  showTree(0);

  const captions = trees.map(({ score }, index) => treeCaption(index, trees.length, score));
  const folding = [
    button("Fold all", () => outline.setAllOpen(false)),
    button("Unfold all", () => outline.setAllOpen(true)),
  ];
  return element("article", { className: "viewer" }, [
    element("header", {}, [
      element("h1", {}, [id]),
      span("hint", [counted(edus.length, "EDU"), relationSet].filter(Boolean).join(" · ")),
      trees.length > 1 && choice("Tree shown", captions, showTree),
      rs3 && button("Download rs3", () => download(`${id}.rs3`, rs3[shown], "application/xml")),
    ]),
    panel("tree", "Tree", folding, outlineSlot, details),
    text.element,
    diagramSlot,
    heatMap && heatMapPanel(heatMap, analysis.text),
  ]);
}
