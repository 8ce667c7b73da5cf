// Links that a release made must keep their meaning. The folder `links` has a file for each release, which never
// changes. To add a release, press "Copy link" on its page, and write down the command that asks the same question.

import { readdirSync, readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { copied, open, saved, test, vitals } from "./page";

type Released = {
  /** What follows the `#`. */
  link: string;
  /** The arguments of `vitals`. */
  means: string;
  /** What the editor holds, if the command is `run -`. */
  scenario?: { name: string; text: string };
};

async function expectMeaning(page: Page, { link, means, scenario }: Released): Promise<void> {
  if (scenario) {
    expect(await saved(page), link).toEqual(scenario);
    expect(await page.locator("#story").textContent(), link).toBe(vitals(means, scenario.text));
  } else if (means.startsWith("table")) {
    expect(await copied(page, "Copy as CSV"), link).toBe(vitals(`${means} --format csv`));
  } else {
    expect(await copied(page, "Copy as JSON"), link).toBe(vitals(`${means} --json`));
  }
}

for (const file of readdirSync("tests/links")) {
  test(`the links in ${file} keep their meaning`, async ({ page }) => {
    const links: Released[] = JSON.parse(readFileSync(`tests/links/${file}`, "utf8"));
    for (const released of links) {
      await open(page, released.link);
      await expect(page.locator(".fault:visible, #left-out:visible"), released.link).toHaveCount(0);
      await expectMeaning(page, released);
    }
  });
}
