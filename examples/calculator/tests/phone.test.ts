// The page on a touch screen of 360 by 640, and the focus on any screen.

import { expect, type Page } from "@playwright/test";
import { field, figures, open, PHONE, press, scenarioState, settled, test, unfold, VIEWS, vitals } from "./page";

test.use(PHONE);

const CROWDED = [
  "length=40000000&unit=turns&regeneration=1&sever=right-arm&sever=left-arm&drams=99999&lost&hp=x",
  "length=3&amphibious=on&drams=3&regeneration=10&sever=left-arm&max-hp=1000000",
  "view=tables&table=thirst",
  "view=tables&rules=overhaul",
  scenarioState("set drams 9\nsever left-arm\nexpect drams 1\nwait 4000\ndrink 99999 force\nwait 9000"),
];

/** Describes each thing that is cut off, too small to read, or too small to touch. */
function cramped(): string[] {
  const found: string[] = [];
  for (const element of document.querySelectorAll("body *")) {
    if (!element.checkVisibility() || element.closest(".cm-editor")) continue;
    const { width, height, right } = element.getBoundingClientRect();
    const style = getComputedStyle(element);
    const scale = element instanceof SVGGraphicsElement ? (element.getScreenCTM()?.a ?? 1) : 1;
    const scrolls = element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight + 1;
    const name = element.outerHTML.slice(0, 80);
    if (right > innerWidth) found.push(`off the screen: ${name}`);
    if (element.matches("div, pre, ul, section") && style.overflow !== "visible" && scrolls) found.push(`cut: ${name}`);
    if (Number.parseFloat(style.fontSize) * scale < 11.95) found.push(`small text: ${name}`);
    if (element.matches("button, input, select, summary") && Math.min(width, height) < 44)
      found.push(`small target: ${name}`);
  }
  return found;
}

/** Names each label of a chart that is crossed by a line or by another label, or that leaves the picture. */
function crossedLabels(): string[] {
  const found: string[] = [];
  for (const svg of document.querySelectorAll<SVGSVGElement>(".plot svg")) {
    const labels = [...svg.querySelectorAll("text")].map((text) => ({ text: text.textContent, box: text.getBBox() }));
    const points = [...svg.querySelectorAll("polyline")].flatMap((line) =>
      Array.from({ length: Math.min(line.getTotalLength() / 4, 2000) }, (_, step) => line.getPointAtLength(4 * step)),
    );
    for (const { text, box } of labels) {
      const [left, top, right, bottom] = [box.x, box.y + 2, box.x + box.width, box.y + box.height - 2];
      const meets = (other: DOMRect): boolean =>
        other !== box &&
        other.x < right &&
        other.x + other.width > left &&
        other.y < bottom &&
        other.y + other.height > top;
      const isCrossed = points.some(({ x, y }) => x > left && x < right && y > top && y < bottom);
      const isOutside = left < 0 || right > svg.viewBox.baseVal.width + 1;
      if (isCrossed || isOutside || labels.some((other) => meets(other.box))) found.push(text);
    }
  }
  return found;
}

/** Whether the middle and the edges of the focused element are on the screen, with nothing over them. */
function isFocusInSight(): boolean {
  const focused = document.activeElement ?? document.body;
  const { x, y, width, height } = focused.getBoundingClientRect();
  const isShown = (top: number): boolean => focused.contains(document.elementFromPoint(x + width / 2, top));
  return focused !== document.body && isShown(y + 2) && isShown(y + height - 2);
}

test("nothing is cut off, tiny, or crossed by a line", async ({ page }) => {
  for (const state of [...VIEWS, ...CROWDED]) {
    await open(page, state);
    await unfold(page);
    expect(await page.evaluate(cramped), state).toEqual([]);
    expect(await page.evaluate(crossedLabels), state).toEqual([]);
  }
});

test("those checks see a fault that is planted", async ({ page }) => {
  await open(page);
  await page.addStyleTag({
    content: "#afresh { font-size: 11px; min-height: 0 } table { width: 500px } svg text { font-size: 20px }",
  });
  const found = (await page.evaluate(cramped)).join();
  for (const fault of ["small text", "small target", "off the screen"]) expect(found).toContain(fault);
  expect(await page.evaluate(crossedLabels)).not.toEqual([]);
});

test("a wide table is split, and keeps every cell", async ({ page }) => {
  await open(page, "view=tables&table.levels=4");
  const cells = await page.locator("#sheet td").allTextContents();
  expect(await page.locator("#sheet table").count()).toBeGreaterThan(1);
  expect(vitals("table regeneration --levels 4").replace(/ +/g, " ")).toContain(`\n 4 ${cells.join(" ")}\n`);
});

test("the hint never covers the field in hand, and the headlines stay in sight", async ({ page }) => {
  await open(page);
  const row = page.locator(".field", { has: field(page, "Max HP") });
  await row.evaluate((row) => scrollBy(0, row.getBoundingClientRect().bottom - innerHeight + 4));
  const place = await row.boundingBox();
  await page.touchscreen.tap(330, 620);
  await expect(field(page, "Max HP")).toHaveValue("51");
  await expect(row.locator(".hint")).toBeHidden();
  expect(await row.boundingBox()).toEqual(place);
  for (const figure of await figures(page).all()) await expect(figure).toBeInViewport({ ratio: 1 });
  await expect(page.getByText("if you live")).toBeInViewport({ ratio: 1 });
});

test("each event of a story has its figures named, and a line of its own", async ({ page }) => {
  await open(page, scenarioState("wait 24\nset drams 7\nwait 1 day"));
  const cells = page.locator("#story tr", { hasText: "drams is set to 7" }).locator("td");
  const names = await cells.evaluateAll((cells) => cells.map((cell) => getComputedStyle(cell, "::before").content));
  expect(names.slice(-3)).toEqual(['"water "', '"HP "', "none"]);
  await expect(cells.last()).toHaveText("drams is set to 7");
  const [figure, event] = [await cells.nth(-2).boundingBox(), await cells.last().boundingBox()];
  expect(event?.y).toBeGreaterThan(figure?.y ?? Number.NaN);
});

async function expectFocusInSight(page: Page): Promise<void> {
  await expect.poll(() => page.evaluate(isFocusInSight)).toBe(true);
}

for (const width of [360, 1280]) {
  test(`the focus is in sight after Shift+Tab and after Back, at ${width} pixels`, async ({ page }) => {
    await page.setViewportSize({ width, height: 640 });
    await open(page);
    await page.getByRole("checkbox", { name: "feet" }).focus();
    for (let step = 0; step < 24; step++) {
      await page.keyboard.press("Shift+Tab");
      await expectFocusInSight(page);
    }

    await field(page, "Length").fill("4");
    await page.getByRole("checkbox", { name: "feet" }).focus();
    await page.evaluate(() => scrollTo(0, 0));
    await page.goBack();
    await expectFocusInSight(page);

    await settled(page);
    await press(page, "Edit as a scenario");
    await expect(field(page, "Scenario")).toBeFocused();
    await page.goBack();
    await expect(page.getByRole("button", { name: "Journey" })).toBeFocused();
    await expectFocusInSight(page);
  });
}
