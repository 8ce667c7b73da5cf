import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { FILE, field, figures, open, test, vitals } from "./page";

const VIEWS = ["", "view=scenario", "view=tables"];

test("it is at most 400 KB gzipped", () => {
  expect(gzipSync(readFileSync(FILE)).length).toBeLessThanOrEqual(400_000);
});

test("it fits 360 pixels, and every control has a name", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const view of VIEWS) {
    await open(page, view);
    for (const summary of await page.locator("summary:visible").all()) await summary.click();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const outline = await page.locator("body").ariaSnapshot();
    expect(outline).toMatch(/- textbox "/);
    expect(outline).not.toMatch(/- (textbox|checkbox|combobox|button|img)(?! ")/);
  }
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
  await keys("Tab", "Tab", "Tab", "Tab", "Tab", "ArrowUp");
  await expect(field(page, "Length")).toHaveValue("3");
  await keys("Tab", "Tab", "5");
  await expect(figures(page).nth(1)).toHaveText("100%");
  await expect(page.getByText("The drams that it carries.")).toBeInViewport();
  await keys(...Array(5).fill("Shift+Tab"), "Enter");
  await expect(field(page, "Scenario")).toBeVisible();
  await field(page, "Scenario").focus();
  await keys("Tab");
  await expect(page.getByRole("button", { name: "Open a file" })).toBeFocused();
});

test("the manual's link asks what the manual says", async ({ page }) => {
  const manual = readFileSync("../../docs/calculator.md", "utf8");
  const [, state = "", line = ""] = manual.match(/\.html#(\S+)\nvitals (.*)/) ?? [];
  await open(page, state);
  await expect(page.locator("#command")).toHaveText(`vitals ${line}`);
  expect(vitals(line)).toContain((await page.locator("#sentences p").allTextContents()).join("\n"));
});
