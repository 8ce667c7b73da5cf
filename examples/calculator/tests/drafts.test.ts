// Nothing that the user types in the editor is lost.

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { field, list, open, openFile, press, saved, tells, test } from "./page";

const yours = (page: Page) => list(page, "Your scenarios");

async function type(page: Page, text: string): Promise<void> {
  await field(page, "Scenario").fill(text);
  await tells(page, text);
  await expect(yours(page)).not.toHaveValue("");
}

/** The texts that are in the browser's storage, sorted. */
async function stored(page: Page): Promise<string[]> {
  const values: string[] = await page.evaluate(() => Object.values(localStorage));
  return values.map((value) => gunzipSync(Buffer.from(JSON.parse(value).packed, "base64url")).toString()).sort();
}

const stores = (page: Page, ...texts: string[]): Promise<void> => expect.poll(() => stored(page)).toEqual(texts);

const mayClose = (): boolean => dispatchEvent(new Event("beforeunload", { cancelable: true }));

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
  await press(page, "Undo Forget");
  await stores(page, `wait 1 #${"!".repeat(60)}`, "wait 2");
});

test("editing a kept text, in another tab or by typing it again, leaves it kept", async ({ page, context }) => {
  await open(page, "view=scenario");
  await press(page, "New");
  await page.keyboard.type("wait 1");
  await stores(page, "wait 1");

  const other = await context.newPage();
  await open(other, "view=scenario");
  await yours(other).selectOption({ index: 1 });
  await tells(other, "wait 1");
  await field(other, "Scenario").press("End");
  await other.keyboard.type("0");
  await stores(page, "wait 1", "wait 10");

  await press(page, "New");
  await page.keyboard.type("wait 1");
  await stores(page, "wait 1", "wait 1", "wait 10");
  await page.keyboard.type("5");
  await stores(page, "wait 1", "wait 10", "wait 15");
});

const CLEARINGS = {
  "key by key": Array(8).fill("Backspace"),
  "at once": ["Control+a", "Delete"],
  "by typing over it": ["Control+a"],
};

for (const [how, keys] of Object.entries(CLEARINGS)) {
  test(`a text that is cleared ${how} stays kept`, async ({ page }) => {
    await open(page, "view=scenario");
    await press(page, "New");
    await page.keyboard.type("wait 123");
    for (const key of [...keys, "x"]) await page.keyboard.press(key, { delay: 20 });
    await stores(page, "wait 123", "x");
  });
}

test("a long text is stored while the typing goes on, and the page asks before it closes on any of it", async ({
  page,
}) => {
  await open(page, "view=scenario");
  await openFile(page, "long.txt", Buffer.from("spend\nexpect water 29980\n".repeat(84_000)));
  await expect(page).toHaveURL(/long/);
  // Each change comes before the one before it can have been packed.
  const asked = await field(page, "File name").evaluate(async (input: HTMLInputElement) => {
    const asked = new Set<boolean>();
    while (localStorage.length === 0) {
      input.value += "x";
      input.dispatchEvent(new Event("input"));
      asked.add(!dispatchEvent(new Event("beforeunload", { cancelable: true })));
      await new Promise((wake) => setTimeout(wake));
    }
    return [...asked];
  });
  expect(asked).toEqual([true]);
  await expect.poll(() => page.evaluate(mayClose)).toBe(true);
});

test("the drafts that a release stored are listed, and open whole", async ({ page }) => {
  const { storage, name, text } = JSON.parse(readFileSync("tests/drafts/release-3.json", "utf8"));
  await open(page);
  await page.evaluate((storage) => void Object.assign(localStorage, storage), storage);
  await open(page, "view=scenario");
  await yours(page).selectOption({ index: 1 });
  await tells(page, text);
  expect(await saved(page)).toEqual({ name, text });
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
  await expect(page.locator("#unstored")).toBeVisible();
  await press(page, "caravan");
  await yours(page).selectOption({ index: 1 });
  await tells(page, "wait 123");
  expect(await page.evaluate(mayClose)).toBe(false);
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
