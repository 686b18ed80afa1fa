import range from "lodash/range.js";
import type { Curve } from "../coherence/experiment.js";
import { FONT_FAMILY, markupText } from "./svg-text.js";

const [WIDTH, HEIGHT] = [640, 420];
const PLOT = { left: 64, right: 616, top: 48, bottom: 364 } as const;
/** From Okabe and Ito's palette. The dashes tell the curves apart without colour too. */
const STROKES = [
  ["#0072b2", "2 4"],
  ["#d55e00", "8 4"],
  ["#009e73", "none"],
] as const;

/** Accuracy against the number of training pairs, as in Figure 2 of Lin et al. (2011). */
export function drawLearningCurves(curves: readonly Curve[]): string {
  const points = curves.flatMap((curve) => curve.points);
  const accuracies = points.map(({ accuracy }) => accuracy);
  const xs = ticks(0, Math.max(...points.map(({ pairs }) => pairs)));
  const ys = ticks(Math.min(99, ...accuracies), Math.max(1, ...accuracies));
  const x = scale(xs, PLOT.left, PLOT.right);
  const y = scale(ys, PLOT.bottom, PLOT.top);
  const parts = [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" width="${WIDTH}" height="${HEIGHT}" role="img" font-family="${FONT_FAMILY}" font-size="13">`,
    `<title>Learning curves</title><rect width="100%" height="100%" fill="#fff"/>`,
    ...ys.map(
      (tick) =>
        `<path d="M${PLOT.left} ${y(tick)}H${PLOT.right}" stroke="#ddd"/>` +
        `<text x="${PLOT.left - 8}" y="${y(tick) + 4}" text-anchor="end">${tick}</text>`,
    ),
    ...xs.map((tick) => `<text x="${x(tick)}" y="${PLOT.bottom + 20}" text-anchor="middle">${tick}</text>`),
    `<text x="${(PLOT.left + PLOT.right) / 2}" y="${HEIGHT - 12}" text-anchor="middle">Training pairs</text>`,
    `<text transform="translate(20 ${(PLOT.top + PLOT.bottom) / 2}) rotate(-90)" text-anchor="middle">Accuracy (%)</text>`,
    ...curves.map(({ model, points }, index) => {
      const [colour, dashes] = STROKES[index % STROKES.length];
      const stroke = `fill="none" stroke="${colour}" stroke-width="2" stroke-dasharray="${dashes}"`;
      const legend = PLOT.left + 165 * index;
      return (
        `<polyline points="${points.map(({ pairs, accuracy }) => `${x(pairs)},${y(accuracy)}`).join(" ")}" ${stroke}/>` +
        `<path d="M${legend} 22h26" ${stroke}/><text x="${legend + 32}" y="26">${markupText(model)}</text>`
      );
    }),
    "</svg>",
  ];
  return `${parts.join("\n")}\n`;
}

/** At least two round numbers, at even steps, that enclose a range. */
function ticks(low: number, high: number): number[] {
  const rough = Math.max(1, (high - low) / 8);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  return range(first, Math.max(first + 1, Math.ceil(high / step)) + 1).map((index) => index * step);
}

function scale(ticks: readonly number[], from: number, to: number): (value: number) => number {
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  return (value) => Math.round(from + ((to - from) * (value - low)) / (high - low));
}
