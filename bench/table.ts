export type Row = Readonly<Record<string, string | number>>;

export interface Table {
  readonly title: string;
  /** Never empty. The keys of the first row are the headings. A column with a number aligns right. */
  readonly rows: readonly Row[];
}

/** As Markdown, ready for the docs. Numbers under 100 keep two decimals, and larger ones none. */
export function formatTable({ title, rows }: Table): string {
  const columns = Object.keys(rows[0]).map((heading) => {
    const isNumeric = rows.some((row) => typeof row[heading] === "number");
    const cells = rows.map((row) => formatCell(row[heading]));
    const width = Math.max(heading.length, ...cells.map((cell) => cell.length));
    const rule = (isNumeric ? ":" : "").padStart(width, "-");
    return [heading, rule, ...cells].map((cell) => (isNumeric ? cell.padStart(width) : cell.padEnd(width)));
  });
  const lines = columns[0].map((_, line) => `| ${columns.map((column) => column[line]).join(" | ")} |`);
  return `${title}\n\n${lines.join("\n")}\n`;
}

function formatCell(value: string | number): string {
  if (typeof value === "string") return value;
  return value < 100 && !Number.isInteger(value) ? value.toFixed(2) : Math.round(value).toLocaleString("en-US");
}
