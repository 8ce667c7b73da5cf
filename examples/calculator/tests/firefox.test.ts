// A short tour in Firefox, from FIREFOX or the PATH. Playwright needs a patched Firefox, so Puppeteer drives this one.

import { execSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { launch, type Page } from "puppeteer-core";
import { ADDRESS } from "./page";

async function tour(page: Page): Promise<void> {
  const shown = (selector: string) =>
    expect.poll(() => page.evaluate((selector) => document.querySelector(selector)?.textContent ?? "", selector));
  const press = (selector: string): Promise<void> => page.locator(selector).setTimeout(0).click();

  await page.goto(`${ADDRESS}#length=2`);
  await shown("#headlines b").toBe("2");
  await page.focus("#field-length");
  await page.keyboard.press("ArrowUp");
  await shown("#headlines b").toBe("5");
  await shown("#odds svg").toContain("Chances over 3 days");

  await press("nav [value=scenario]");
  await shown("#story").not.toBe("");
  await press("#new");
  await page.keyboard.type("wait 77");
  await shown("#story").toContain("after 77 actions: water 28,460");
  await press("#examples button");
  await expect.poll(() => page.evaluate(() => location.hash)).toContain("file=amphibian.txt");
  await page.reload();
  await shown("#drafts").toContain("1 kept");
  await page.focus("#drafts");
  await page.keyboard.press("ArrowDown");
  await shown("#story").toContain("after 77 actions: water 28,460");

  await press("nav [value=tables]");
  await shown("#sheet").toContain("9,600.5");
  await shown("#damage").toBe("");
  await shown("#failure").toBe("");
}

test("Firefox answers, plays a scenario, and keeps it", async () => {
  const executablePath = process.env.FIREFOX ?? execSync("command -v firefox-esr").toString().trim();
  const browser = await launch({ browser: "firefox", executablePath, timeout: 0 });
  try {
    await tour(await browser.newPage());
  } finally {
    await browser.close();
  }
});
