import type { ServedView } from "../src/rendering/view.js";
import { choice, element, fill, span } from "./dom.js";
import { viewer } from "./viewer.js";

const FORMATS = { text: "Plain text", markdown: "Markdown", ptb: "Penn trees" };
const TREE_COUNTS = [1, 3, 10];

const input = element("textarea", {
  rows: 6,
  required: true,
  autofocus: true,
  ariaLabel: "Text to parse",
  placeholder: "Paste English text, with a blank line between paragraphs.",
  onkeydown: ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) form.requestSubmit();
  },
});
const format = choice("Input format", Object.values(FORMATS));
const treeCount = choice(
  "Number of trees",
  TREE_COUNTS.map((count) => (count === 1 ? "Best tree" : `${count} best trees`)),
);
const status = element("span", { role: "status" });
const result = element("div");
const form = element("form", { onsubmit: (event) => void submit(event) }, [
  element("header", {}, [element("h1", {}, ["rhetor"]), span("hint", "The rhetorical structure of a text")]),
  input,
  element("footer", {}, [element("button", { className: "primary" }, ["Parse"]), format, treeCount, status]),
]);
document.body.append(element("main", {}, [form, result]));

/** A slow reply to an earlier text must not replace the reply to a later one. */
let latest = new AbortController();

async function submit(event: Event): Promise<void> {
  event.preventDefault();
  latest.abort();
  const { signal } = (latest = new AbortController());
  report("hint", "Parsing…");
  result.replaceChildren();
  try {
    const view = await requestView(signal);
    fill(result, [viewer(view, view.rs3)]);
    report("hint", view.warnings.join(" "));
  } catch (error) {
    if (!signal.aborted) report("error", (error as Error).message);
  }
}

async function requestView(signal: AbortSignal): Promise<ServedView> {
  const body = JSON.stringify({
    text: input.value,
    from: Object.keys(FORMATS)[format.selectedIndex],
    trees: TREE_COUNTS[treeCount.selectedIndex],
  });
  const headers = { "Content-Type": "application/json" };
  const reply = await fetch("view", { method: "POST", headers, body, signal }).catch(() => {
    throw new Error("The server does not answer. Is rhetor serve still running?");
  });
  if (reply.ok) return (await reply.json()) as ServedView;
  throw new Error(`Not parsed: ${((await reply.json()) as { error: string }).error}`);
}

function report(className: string, message: string): void {
  fill(status, [span(className, message)]);
}
