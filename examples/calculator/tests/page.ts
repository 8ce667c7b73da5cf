// What the tests share: the built page, opened from disk, and the command to hold it against.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export const FILE = process.env.PAGE ?? "";
export const ADDRESS = pathToFileURL(FILE).href;

export const VIEWS = ["", "view=scenario", "view=tables"];
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

/** Every test also fails on a request for anything but the page, a script's error, or a message box. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const trouble: string[] = [];
    page.context().on("request", (request) => {
      if (!request.url().startsWith(ADDRESS) && !/^(blob|data):/.test(request.url())) trouble.push(request.url());
    });
    page.on("pageerror", (error) => trouble.push(error.message));
    // A request that the page's own policy blocks shows only here.
    page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
    page.on("dialog", (dialog) =>
      dialog.type() === "beforeunload" ? dialog.accept() : trouble.push(dialog.message()),
    );
    await use(page);
    expect(trouble).toEqual([]);
  },
});

/** What the command prints. */
export function vitals(line: string, input = ""): string {
  const { stdout, error } = spawnSync(process.env.VITALS ?? "vitals", line.split(" "), { input, encoding: "utf8" });
  if (error) throw error;
  expect(stdout, line).not.toBe("");
  return stdout;
}

/** Loads the page afresh. */
export async function open(page: Page, state = "", mark = "#"): Promise<void> {
  await page.goto("about:blank");
  await page.goto(`${ADDRESS}${mark}${state}`);
  await expect(page.locator("[aria-busy]").first()).toBeAttached();
  await settled(page);
}

export async function settled(page: Page): Promise<void> {
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
}

export async function press(page: Page, name: string): Promise<void> {
  await page.getByRole("button", { name, exact: true }).click();
}

export async function copied(page: Page, button: string): Promise<string> {
  await settled(page);
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await press(page, button);
  const read = (): Promise<string> => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe("");
  return read();
}

/** Presses "Save", and returns the file that the browser is given. */
export async function saved(page: Page): Promise<{ name: string; text: string }> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

export const field = (page: Page, name: string): Locator => page.getByRole("textbox", { name, exact: true });

export const list = (page: Page, name: string): Locator => page.getByRole("combobox", { name, exact: true });

export const box = (page: Page, name: string): Locator => page.getByRole("checkbox", { name, exact: true });

export const figures = (page: Page): Locator => page.locator("#headlines b");

export const scenarioState = (text: string): string => `view=scenario&scenario=${gzipSync(text).toString("base64url")}`;

/** The page lays a story out in its own way. */
export const unspaced = (text: string | null): string => text?.replace(/\s/g, "") ?? "";

/** Waits until the page tells the story that the command does. */
export async function tells(page: Page, scenario: string): Promise<void> {
  await expect
    .poll(() => page.locator("#story").textContent().then(unspaced))
    .toBe(unspaced(vitals("run -", scenario)));
}

export async function unfold(page: Page): Promise<void> {
  for (const summary of await page.locator("summary:visible").all()) await summary.click();
}

export async function openFile(page: Page, name: string, buffer: Buffer): Promise<void> {
  await page.locator("#picker").setInputFiles({ name, mimeType: "text/plain", buffer });
}
