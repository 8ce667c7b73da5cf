// A short tour in Firefox, from FIREFOX or the PATH. Playwright needs a patched Firefox, so Selenium drives this one.

import { execSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { Key, until, type WebDriver } from "selenium-webdriver";
import { Driver, Options, ServiceBuilder } from "selenium-webdriver/firefox.js";
import { ADDRESS } from "./page";

async function tour(browser: WebDriver): Promise<void> {
  const shown = (css: string) =>
    expect.poll(() => browser.executeScript(`return document.querySelector("${css}")?.textContent ?? ""`));
  const find = (css: string) => browser.wait(until.elementLocated({ css }));

  await browser.get(`${ADDRESS}#length=2`);
  await shown("#headlines b").toBe("2");
  await find("#field-length").sendKeys(Key.ARROW_UP);
  await shown("#headlines b").toBe("5");
  await shown("#odds svg").toContain("Chances over 3 days");

  await find("nav [value=scenario]").click();
  await shown("#story").not.toBe("");
  await find("#new").click();
  await browser.actions().sendKeys("wait 77").perform();
  await shown("#story").toContain("after 77 actions: water 28,460");
  await find("#examples button").click();
  await expect.poll(() => browser.getCurrentUrl()).toContain("file=amphibian.txt");
  await browser.navigate().refresh();
  await shown("#drafts").toContain("1 kept");
  await find("#drafts").sendKeys(Key.ARROW_DOWN);
  await shown("#story").toContain("after 77 actions: water 28,460");

  await find("nav [value=tables]").click();
  await shown("#sheet").toContain("9,600.5");
  await shown("#damage").toBe("");
  await shown("#failure").toBe("");
}

function pathOf(command: string): string {
  return execSync(`command -v ${command}`).toString().trim();
}

test("Firefox answers, plays a scenario, and keeps it", async () => {
  const options = new Options().setBinary(process.env.FIREFOX ?? pathOf("firefox-esr"));
  options.addArguments("-headless");
  const browser = Driver.createSession(options, new ServiceBuilder(pathOf("geckodriver")).build());
  try {
    await tour(browser);
  } finally {
    await browser.quit();
  }
});
