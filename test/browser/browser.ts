import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { afterAll, afterEach, beforeAll, expect } from "@jest/globals";
import { chromium } from "playwright-core";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";

let browser: Browser;
let faults: string[] = [];

function findChromium(): string {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)));
  const found = process.env.CHROMIUM ?? onPath.find((file) => existsSync(file));
  if (found === undefined) throw new Error("Install Chromium (apt-get install chromium), or set CHROMIUM to its path.");
  return found;
}

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: findChromium() });
});
afterAll(() => browser?.close());
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  const seen = faults;
  faults = [];
  expect(seen).toEqual([]);
});

/** Opens a page. The test fails if its script throws, its policy blocks anything, or it asks for another site. */
export async function open(url: string, options: BrowserContextOptions = {}): Promise<Page> {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => !request.url().startsWith(url) && faults.push(request.url()));
  await page.goto(url);
  return page;
}

export const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

export async function downloaded(page: Page, name: string): Promise<{ name: string; content: string }> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  const chunks = await (await download.createReadStream()).toArray();
  return { name: download.suggestedFilename(), content: Buffer.concat(chunks).toString() };
}

export const overflowsSideways = (page: Page) => page.evaluate("document.documentElement.scrollWidth > innerWidth");

export const PHONE = { viewport: { width: 360, height: 740 } };
export const MARKUP = `</script><b onclick="document.title='x'">bold</b> &amp; <!-- <svg>`;
