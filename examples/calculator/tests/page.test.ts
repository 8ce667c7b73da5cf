import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { FILE, field, figures, open, scenarioState, test, unfold, VIEWS, vitals } from "./page";

test("it is at most 450 KB gzipped", () => {
  expect(gzipSync(readFileSync(FILE)).length).toBeLessThanOrEqual(450_000);
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe-core finds nothing in any view, in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    const troubled = ["length=x&sever=feet&regeneration=3&lost", scenarioState("expect drams 1\ndrink 99999")];
    for (const state of [...VIEWS, ...troubled]) {
      await open(page, state);
      if (state === "") await unfold(page);
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(
        violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`),
        state,
      ).toEqual([]);
    }
  });
}

test("axe-core sees a fault that is planted", async ({ page }) => {
  await open(page, "view=tables");
  await page.addStyleTag({ content: "#limits { color: var(--line) }" });
  const { violations } = await new AxeBuilder({ page }).include("#limits").analyze();
  expect(violations.map(({ id }) => id)).toEqual(["color-contrast"]);
});

test("it is dark or light as the system is", async ({ page }) => {
  await open(page);
  const green = async (colorScheme: "dark" | "light"): Promise<number> => {
    await page.emulateMedia({ colorScheme });
    const colour = await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    return Number(colour.split(",")[1]);
  };
  expect(await green("dark")).toBeLessThan(64);
  expect(await green("light")).toBeGreaterThan(192);
});

test("it works by keyboard", async ({ page }) => {
  const keys = async (...keys: string[]): Promise<void> => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await open(page, "length=2");
  await keys(...Array(7).fill("Tab"), "ArrowUp");
  await expect(field(page, "Length")).toHaveValue("3");
  await keys("Tab", "Tab", "5");
  await expect(figures(page).nth(1)).toHaveText("100%");
  await expect(page.locator("#field-drams-about")).toBeInViewport();
  await keys(...Array(4).fill("Shift+Tab"), "ArrowLeft");
  await expect(page.locator("#opening")).toContainText("Rules: Overhaul.");
  await keys(...Array(3).fill("Shift+Tab"), "Enter");
  await expect(field(page, "Scenario")).toBeVisible();
  await field(page, "Scenario").focus();
  await keys("Tab");
  await expect(field(page, "File name")).toBeFocused();
});

test("the manual's link asks what the manual says", async ({ page }) => {
  const manual = readFileSync("../../docs/calculator.md", "utf8");
  const [, state = "", line = ""] = manual.match(/\.html#(\S+)\nvitals (.*)/) ?? [];
  await open(page, state);
  await expect(page.locator("#command")).toHaveText(`vitals ${line}`);
  expect(vitals(line)).toContain((await page.locator("#sentences p").allTextContents()).join("\n"));
});
