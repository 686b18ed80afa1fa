import { printable } from "../formats/printable.js";
import { displayWidth, padded } from "./wrapping.js";

export const COLUMN_GAP = "  ";

/** One printable line a row, with the columns aligned on the left. */
export function alignColumns(rows: readonly (readonly string[])[]): string[] {
  const cells = rows.map((row) => row.map(printable));
  const widths: number[] = [];
  for (const row of cells) {
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, displayWidth(cell))));
  }
  return cells.map((row) =>
    row
      .map((cell, column) => padded(cell, widths[column]))
      .join(COLUMN_GAP)
      .trimEnd(),
  );
}
