import { afterAll, beforeAll, expect, test } from "@jest/globals";
import type { Page } from "playwright-core";
import { serve } from "../server/serving.js";
import type { Serving } from "../server/serving.js";
import { downloaded, MARKUP, open, overflowsSideways, PHONE, press } from "./browser.js";

const TEXT =
  "Because a storm broke the ramp, the ferry stayed in port. Crews mended the ramp. Cats sleep a lot. " +
  "The ferry sailed on Thursday.";

let server: Serving;
beforeAll(async () => {
  server = await serve("--max-bytes", "1000");
});
afterAll(() => server.stop());

async function parse(page: Page, text: string): Promise<string> {
  await page.getByRole("textbox").fill(text);
  await press(page, "Parse");
  await page.locator(".viewer, .error").waitFor();
  return (await page.locator(".unit").allTextContents()).join(" ");
}

test("pasted text gives the view, with cues and weak transitions", async () => {
  const page = await open(server.url);
  expect(await parse(page, TEXT)).toBe(TEXT);
  await page.locator(".unit").first().click();
  expect(await page.locator(".cues li").count()).toBeGreaterThan(0);
  expect(await page.locator("thead th").allTextContents()).toEqual(["ramp", "ferry"]);
  expect(await page.locator(".weak").count()).toBeGreaterThan(0);
});

test("the rs3 download is that of the tree shown", async () => {
  const page = await open(server.url);
  await page.getByLabel("Number of trees").selectOption("3 best trees");
  await parse(page, TEXT);
  const best = await downloaded(page, "Download rs3");
  expect(best).toEqual({ name: "text.rs3", content: expect.stringMatching(/<segment [^>]*>Crews mended the ramp/) });
  await page.getByLabel("Tree shown").selectOption({ index: 2 });
  expect((await downloaded(page, "Download rs3")).content).not.toBe(best.content);
});

test("by keyboard alone on a phone, markup stays text", async () => {
  const page = await open(server.url, PHONE);
  await page.locator("textarea:focus").waitFor();
  await page.keyboard.insertText(`We typed ${MARKUP} and left.`);
  await page.keyboard.press("Control+Enter");
  expect(await page.locator(".prose").textContent()).toContain("bold</b>");
  expect(await page.locator("b, [onclick]").count()).toBe(0);
  expect(await overflowsSideways(page)).toBe(false);
});

test("a refusal replaces the view with its cause, and the next text works", async () => {
  const page = await open(server.url);
  await parse(page, TEXT);
  expect(await parse(page, TEXT.repeat(10))).toBe("");
  expect(await page.locator("form").getByRole("status").innerText()).toContain("limit of 1000 bytes");
  expect(await parse(page, "It rained.")).toBe("It rained.");
});
