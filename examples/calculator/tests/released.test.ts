// Links that a release made must keep their meaning. The folder `links` has a file for each release, whose links
// never change. To add a release, press "Copy link" on its page, and write down the command that asks the same question.

import { readdirSync, readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { copied, field, list, open, press, saved, tells, test, vitals } from "./page";

type Released = {
  /** What follows the `#`. */
  link: string;
  /** The arguments of `vitals`. */
  means: string;
  /** What the page must say at the top, if it has to convert the link. */
  note?: string;
  /** What the editor holds, if the command is `run -`. */
  scenario?: { name: string; text: string };
};

async function expectMeaning(page: Page, { link, means, scenario }: Released): Promise<void> {
  if (scenario) {
    expect(await saved(page), link).toEqual(scenario);
    await tells(page, scenario.text);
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
      await expect(page.locator("#conversion:visible"), released.link).toHaveText(released.note ? [released.note] : []);
      await expectMeaning(page, released);
    }
  });
}

test("a link in actions is shared in turns, and its note stays until it is dismissed", async ({ page }) => {
  const note = page.getByText("This link asks about 3,600 actions");
  await open(page, "length=3600&unit=Actions&quickness=150");
  await expect(note).toBeInViewport();
  await expect(field(page, "Length")).toHaveValue("2,400");
  await expect(list(page, "Unit").getByRole("option")).toHaveText(["days", "turns"]);
  expect(await copied(page, "Copy link")).toMatch(/&length=2%2C400&unit=turns&quickness=150$/);
  await page.reload();
  await expect(note).toBeVisible();
  await press(page, "Dismiss");
  await expect(page.locator("#notice")).toBeHidden();
});
