import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@jest/globals";
import type { BrowserContextOptions, Page } from "playwright-core";
import { writeHtml } from "../../src/rendering/html.js";
import { writeSvg } from "../../src/rendering/svg.js";
import { analysisOf, deepTree, folderOf, M, N, parsed, S, tree } from "../sketches.js";
import { downloaded, MARKUP, open, overflowsSideways, PHONE, press } from "./browser.js";

const TEXTS = ["Because it rained,", "we left", "to stay dry."];
const cues = [{ description: 'cue phrase "because"', score: 100, words: { start: 0, end: 7 } }];
const cause = { ...S("cause"), confidence: 0.87, explanation: { heuristicScore: 100, blockLevelScore: 0, cues } };
const rain = analysisOf(TEXTS, tree(cause, N(N(), S("purpose"))), tree(N(), S("result", M("list"), M("list"))));

function show(html: string, options?: BrowserContextOptions): Promise<Page> {
  return open(pathToFileURL(join(folderOf({ "tree.html": html }), "tree.html")).href, options);
}
const chain = (depth: number) => analysisOf(Array(depth + 1).fill("Some words here."), deepTree(depth, "right"));
const texts = (page: Page, selector: string) => page.locator(selector).allTextContents();
const rows = (page: Page) => texts(page, "[role=treeitem] .range");

test("a subtree folds to its nuclear text, and unfolds", async () => {
  const page = await show(writeHtml(rain));
  const inner = page.getByRole("treeitem").nth(2);
  await inner.locator(".twist").click();
  expect(await rows(page)).toEqual(["1–3", "1", "2–3"]);
  expect(await inner.innerText()).toContain("we left");
  await inner.locator(".twist").click();
  expect(await rows(page)).toEqual(["1–3", "1", "2–3", "2", "3"]);
});

test("a relation shows its cues and confidence, and lights up its text", async () => {
  const page = await show(writeHtml(rain));
  await page.getByRole("treeitem", { name: "cause" }).click();
  expect(await page.locator(".tree .details").innerText()).toMatch(/cause.*87%.*\+100.*cue phrase "because"/s);
  expect(await texts(page, "[data-lit=satellite]")).toEqual(TEXTS.slice(0, 1));
  expect(await texts(page, "[data-lit=nucleus]")).toEqual(TEXTS.slice(1));
  expect(await texts(page, "mark")).toEqual(["Because"]);
});

test("words in the text lead to their relation, inside a folded subtree too", async () => {
  const page = await show(writeHtml(rain));
  await press(page, "Fold all");
  await page.locator(".unit").last().click();
  expect(await page.getByRole("treeitem", { selected: true }).innerText()).toContain("purpose");
  expect(await texts(page, "[data-lit]")).toEqual(TEXTS.slice(1));
});

test("the slider keeps the most nuclear units of whichever tree is shown", async () => {
  const page = await show(writeHtml(rain));
  await page.getByRole("slider").fill("1");
  expect(await texts(page, ".unit:visible")).toEqual(["we left"]);
  await page.getByLabel("Tree shown").selectOption({ index: 1 });
  expect(await texts(page, ".tag.member")).toEqual(["list", "list"]);
  expect(await texts(page, ".unit:visible")).toEqual(["Because it rained,"]);
  await page.getByRole("slider").press("End");
  expect(await texts(page, ".unit:visible")).toEqual(TEXTS);
});

test("the keyboard reaches the tree, moves in it and folds it", async () => {
  const page = await show(writeHtml(rain));
  const focusAfter = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
    return (await texts(page, ":focus .range"))[0];
  };
  expect(await focusAfter("Tab", "Tab", "Tab", "Tab")).toBe("1–3");
  expect(await focusAfter("ArrowDown")).toBe("1");
  expect(await texts(page, "mark")).toEqual(["Because"]);
  expect(await focusAfter("End", "ArrowLeft", "ArrowLeft", "ArrowDown")).toBe("2–3");
  expect(await rows(page)).toHaveLength(3);
  expect(await focusAfter("ArrowRight", "ArrowRight")).toBe("2");
  expect(await focusAfter("Home", "Enter")).toBe("1–3");
  expect(await rows(page)).toHaveLength(1);
});

test("the heat map marks a weak transition, and leads to it on a later page", async () => {
  const sentences = Array.from({ length: 50 }, (_, index) => `The ferry/NN made trip ${index + 1} .`);
  const [document, analysis] = parsed(sentences, deepTree(49, "right"), "lethanh-22");
  const page = await show(writeHtml(analysis, { document, weakest: [{ sentence: 44, strength: 0.1 }] }));
  expect(await texts(page, "thead th")).toEqual(["ferry"]);
  expect(await page.locator("[class^=heat-]").count()).toBe(40);
  await press(page, "S44 → S45");
  expect(await texts(page, ".weak + tr :focus")).toEqual(["S45 The ferry made trip 45 ."]);
  expect(await page.locator(".matrix .details").innerText()).toMatch(/trip 44.*trip 45.*ferry \w+\.Arg/s);
});

test("the diagram downloads as --format svg writes it", async () => {
  const content = writeSvg({ ...rain, trees: rain.trees.slice(0, 1) });
  expect(await downloaded(await show(writeHtml(rain)), "Download SVG")).toEqual({ name: "sketch.svg", content });
});

test("text that looks like markup stays text, in every field", async () => {
  const explanation = { heuristicScore: 0, blockLevelScore: 0, cues: [{ description: MARKUP, score: 1 }] };
  const line = `${MARKUP.replaceAll("/", "")} <b>x/NN`;
  const [document, sketch] = parsed([line, line], tree(N(), { ...S(MARKUP), explanation }));
  const edus = sketch.edus.map((edu) => ({ ...edu, text: MARKUP }));
  const page = await show(writeHtml({ ...sketch, edus, id: MARKUP, relationSet: MARKUP }, { document }));
  await page.getByRole("treeitem").last().click();
  expect(await page.title()).toContain(MARKUP);
  expect(await texts(page, "h1, .unit, .row .words, .cue, .arc-labels text")).toEqual(Array(7).fill(MARKUP));
  expect(await page.locator("b, [onclick]").count()).toBe(0);
});

test("500 EDUs open as an overview, and unfolded on a phone the words keep half the width", async () => {
  const page = await show(writeHtml(chain(499)), PHONE);
  expect((await rows(page)).length).toBeLessThan(40);
  await press(page, "Unfold all");
  const widths = await page.locator(".content").evaluateAll((all) => all.map((content) => content.clientWidth));
  expect(widths).toHaveLength(999);
  expect(Math.min(...widths)).toBeGreaterThan(PHONE.viewport.width / 2);
  expect(await overflowsSideways(page)).toBe(false);
});

test("a tree 20,000 deep opens", async () => {
  const page = await show(writeHtml(chain(20_000)));
  expect(await page.evaluate("document.querySelectorAll('.unit').length")).toBe(20_001);
  expect((await rows(page))[0]).toBe("1–20001");
});

test.each(["light", "dark"] as const)("words stand out from their ground in %s mode", async (colorScheme) => {
  const page = await show(writeHtml(rain), { colorScheme });
  const brightness = async (selector: string, property: string) => {
    const colour = await page.evaluate(`getComputedStyle(document.querySelector("${selector}")).${property}`);
    return Number(/\d+, (\d+)/.exec(String(colour))?.[1]);
  };
  const contrasts = [
    (await brightness(".text", "backgroundColor")) - (await brightness(".unit", "color")),
    (await brightness("svg .paper", "fill")) - (await brightness("svg .words", "fill")),
  ];
  for (const contrast of contrasts) expect(colorScheme === "light" ? contrast : -contrast).toBeGreaterThan(150);
});

test("in the SVG, as the browser sets it, no two pieces of text touch", async () => {
  const words = [
    "WWW MMM WOW MOW WWW MMM",
    "雨が降ったので私たちは帰りました",
    "a",
    "Ещё один жёлтый шкаф",
    "mmmm ".repeat(30),
  ];
  const rst = tree(
    S("organization-preparation"),
    N(M("joint-list"), M("joint-list")),
    S("elaboration-additional"),
    S("x"),
  );
  const page = await open(pathToFileURL(join(folderOf({ "a.svg": writeSvg(analysisOf(words, rst)) }), "a.svg")).href);
  const boxes = await page
    .locator("text")
    .evaluateAll((all) => all.map((text) => text.getBoundingClientRect().toJSON()));
  const touching = boxes.filter((a, index) =>
    boxes.slice(0, index).some((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom),
  );
  expect([boxes.length, touching]).toEqual([16, []]);
});
