// Nothing that the user types in the editor is lost.

import { expect, type Page } from "@playwright/test";
import { field, list, open, openFile, press, saved, tells, test } from "./page";

const yours = (page: Page) => list(page, "Your scenarios");

async function type(page: Page, text: string): Promise<void> {
  await field(page, "Scenario").fill(text);
  await tells(page, text);
  await expect(yours(page)).not.toHaveValue("");
}

const REPLACEMENTS: Record<string, (page: Page) => Promise<unknown>> = {
  "an example": (page) => press(page, "caravan"),
  New: (page) => press(page, "New"),
  "a file": (page) => openFile(page, "other.txt", Buffer.from("wait 9")),
  Back: (page) => page.goBack(),
  "a journey": async (page) => {
    await press(page, "Journey");
    await expect(page.locator("#command")).not.toBeEmpty();
    await press(page, "Edit as a scenario");
  },
};

for (const [name, replace] of Object.entries(REPLACEMENTS)) {
  test(`text that is replaced by ${name} is kept, even for a later visit`, async ({ page }) => {
    await open(page, "view=scenario");
    await type(page, "wait 123");
    await replace(page);
    await expect(page.locator("#toast")).toContainText("Your text is kept");
    await expect(field(page, "Scenario")).not.toHaveText("wait 123");
    await open(page, "view=scenario");
    await expect(yours(page)).toBeInViewport();
    await yours(page).selectOption({ index: 1 });
    await tells(page, "wait 123");
  });
}

test("many edits make one draft, another text makes another, and each can be named and forgotten", async ({ page }) => {
  await open(page, "view=scenario");
  await press(page, "New");
  await page.keyboard.type(`wait 1 #${"!".repeat(60)}`);
  await field(page, "File name").fill("first.txt");
  await expect(yours(page).getByRole("option")).toHaveText(["1 kept", /^first\.txt/]);
  expect((await saved(page)).name).toBe("first.txt");
  await press(page, "caravan");
  await type(page, "wait 2");
  await expect(yours(page).getByRole("option")).toHaveText(["2 kept", /^caravan\.txt/, /^first\.txt/]);
  await press(page, "Forget");
  await expect(yours(page).getByRole("option")).toHaveText(["1 kept", /^first\.txt/]);
});

test("where the browser stores nothing, the page says so, keeps the text, and asks before it closes", async ({
  page,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = (): void => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await open(page, "view=scenario");
  await type(page, "wait 123");
  await expect(page.locator("#editor-fault")).toContainText("will not store your text");
  await press(page, "caravan");
  await yours(page).selectOption({ index: 1 });
  await tells(page, "wait 123");
  expect(await page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })))).toBe(false);
});

test("Ctrl+Z undoes typing, and never brings another text back", async ({ page }) => {
  const undo = (): Promise<void> => field(page, "Scenario").press("Control+z");
  await open(page, "view=scenario");
  const first = await saved(page);
  await undo();
  expect(await saved(page)).toEqual(first);
  await type(page, "wait 5");
  await undo();
  expect(await saved(page)).toEqual(first);

  await type(page, "wait 5");
  await press(page, "caravan");
  const caravan = await saved(page);
  await undo();
  expect(await saved(page)).toEqual(caravan);
});
