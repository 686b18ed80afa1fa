import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Analysis } from "../document/analysis.js";
import { jsonLine } from "../formats/json.js";
import { viewOf } from "./make-view.js";
import type { ViewOptions } from "./make-view.js";
import { markupText } from "./svg-text.js";

/** The entry points of `page/`, which the build bundles. */
type Script = "file" | "served";

/** One file that needs no other, and no network. */
export function writeHtml(analysis: Analysis, options: ViewOptions = {}): string {
  // With no "<" in it, the JSON can neither close its element nor open a comment.
  const data = jsonLine(viewOf(analysis, options)).replaceAll("<", "\\u003c");
  const body = `<script type="application/json" id="view">${data}</script>`;
  return htmlPage("file", `${analysis.id} – RST tree`, body);
}

/** The server's page: a form, and the same view of each reply. */
export function servedPage(): string {
  return htmlPage("served", "rhetor", "");
}

function htmlPage(entry: Script, title: string, body: string): string {
  const script = asset(`${entry}.js`);
  const style = asset("style.css");
  const connections = entry === "served" ? "'self'" : "'none'";
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src '${script.hash}'; style-src '${style.hash}'; connect-src ${connections}; img-src data:; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${markupText(title)}</title>
<link rel="icon" href="data:,">
<style>${style.content}</style>
</head>
<body>
<noscript>This page needs JavaScript. For a still picture, use rhetor parse --format svg.</noscript>
${body}
<script>${script.content}</script>
</body>
</html>
`;
}

interface Asset {
  readonly content: string;
  /** By which the page's policy lets it, and nothing else, run. */
  readonly hash: string;
}

const assets = new Map<string, Asset>();

function asset(name: string): Asset {
  let found = assets.get(name);
  if (!found) {
    const content = readFileSync(new URL(`../../dist/page/${name}`, import.meta.url), "utf8");
    found = { content, hash: `sha256-${createHash("sha256").update(content).digest("base64")}` };
    assets.set(name, found);
  }
  return found;
}
