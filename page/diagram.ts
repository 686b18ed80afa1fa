import type { Analysis } from "../src/document/analysis.js";
import { writeSvg } from "../src/rendering/svg.js";
import { button, download, element, fill, panel } from "./dom.js";

/** The diagram of a longer text is wider than a few screens, so it is drawn only on request. */
const DRAWN_AT_ONCE = 30;

/** The classic diagram of an analysis, as `--format svg` writes it. */
export function diagramPanel(analysis: Analysis): HTMLElement {
  const canvas = element("div", { className: "canvas", tabIndex: 0, role: "group", ariaLabel: "Drawing" });
  const show = (isShown: boolean): void => {
    canvas.hidden = !isShown;
    toggle.textContent = isShown ? "Hide" : "Show";
    if (!isShown || canvas.hasChildNodes()) return;
    fill(canvas, [new DOMParser().parseFromString(writeSvg(analysis), "image/svg+xml").documentElement]);
  };
  const toggle = button("", () => show(Boolean(canvas.hidden)));
  const save = button("Download SVG", () => download(`${analysis.id}.svg`, writeSvg(analysis), "image/svg+xml"));
  show(analysis.edus.length <= DRAWN_AT_ONCE);
  return panel("diagram", "Diagram", [toggle, save], canvas);
}
