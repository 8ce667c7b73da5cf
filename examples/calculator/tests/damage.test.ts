// A link that is cut or mistyped must say so.

import { expect, type Page } from "@playwright/test";
import { ADDRESS, copied, field, figures, open, press, scenarioState, settled, tells, test } from "./page";

const notice = (page: Page) => page.locator("#notice");
const shared = async (page: Page): Promise<string> => new URL(await copied(page, "Copy link")).hash.slice(1);

/** Pastes each cut copy of a link over the page, and then the whole link. Returns those that bring no warning. */
async function silentCuts(page: Page, link: string): Promise<string[]> {
  expect(link).toMatch(/^check=/);
  return page.evaluate(async (link) => {
    const silent: string[] = [];
    const notice = document.getElementById("notice");
    for (let length = 1; length <= link.length; length++) {
      document.getElementById("dismiss")?.click();
      const pasted = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
      location.hash = link.slice(0, length);
      await pasted;
      const top = notice?.getBoundingClientRect().top ?? -1;
      if (!notice?.checkVisibility() || top < 0 || top > 50) silent.push(link.slice(0, length));
    }
    return silent;
  }, link);
}

test("every cut copy of a journey's link warns at the top", async ({ page }) => {
  await open(page, "sever=feet&water=1%2C000&length=28");
  const link = await shared(page);
  expect(await silentCuts(page, link)).toEqual([link]);
  await open(page, link.slice(0, -1));
  await expect(notice(page)).toContainText("cut short");
  // Chat programs undo some of a link's escapes.
  await open(page, link.replace("%2C", ","));
  await expect(notice(page)).toBeHidden();
});

test("every cut copy of a scenario's link warns, and the view comes before the scenario", async ({ page }) => {
  await open(page, "view=scenario");
  await field(page, "Scenario").fill("wait 5");
  await expect(page).toHaveURL(/scenario=/);
  const link = await shared(page);
  await open(page, link.slice(0, -5));
  await expect(notice(page)).toContainText("Its scenario cannot be read");
  await expect(field(page, "Scenario")).toBeVisible();
  expect(await silentCuts(page, link)).toEqual([link]);
});

test("the opening page shares its character in full", async ({ page }) => {
  await open(page);
  expect(await shared(page)).toMatch(/^check=\w+&rules=overhaul&length=3/);
});

test("each fault of a link is reported, and dismissing it mends the address", async ({ page }) => {
  const cases = [
    ["#", "length=3&drams", "“drams” has no value."],
    ["#", "length=3&drams=", "“drams” has no value."],
    ["#", "length=3&length=9", "“length” is repeated, and only the first is used."],
    ["#", "length=3&view=nowhere", "“view=nowhere” means nothing here."],
    ["#", "length=3&<b>=1", "“<b>=1” means nothing here."],
    ["#", "length=3&file=long.txt", /too long to include/],
    ["#", "length=3&scenario=H4sIAAAA", /Its scenario cannot be read/],
    ["?", "length=3", "It has a ? where a # should be."],
  ] as const;
  for (const [mark, state, message] of cases) {
    await open(page, state, mark);
    await expect(page.locator("#damage li")).toHaveText([message]);
    await expect(notice(page)).toBeInViewport();
    await expect(figures(page).first()).toHaveText("5");
    await press(page, "Dismiss");
    await expect(notice(page)).toBeHidden();
    expect(page.url().slice(ADDRESS.length)).toMatch(/^#check=\w+&length=3$/);
  }
});

test("a cut link still warns when it is passed on after a change, until the warning is dismissed", async ({ page }) => {
  await open(page, "length=30");
  await open(page, (await shared(page)).slice(0, -1));
  await press(page, "Tables");
  await open(page, await shared(page));
  await expect(notice(page)).toContainText("cut short");
  await press(page, "Dismiss");
  await open(page, await shared(page));
  await expect(notice(page)).toBeHidden();
});

test("a mistyped value is reported at the top, in any view", async ({ page }) => {
  const cases = [
    ["rules=overhual", "did you mean “overhaul”?"],
    ["view=scenario&sever=foot", "Unknown part “foot”"],
    ["table=thurst", "Unknown table “thurst”"],
    ["unit=actions&length=5&drams=x", "Drams must be a number"],
  ] as const;
  for (const [state, message] of cases) {
    await open(page, state);
    await expect(page.locator("#damage li")).toContainText([message]);
    await expect(notice(page)).toBeInViewport();
  }
});

test("the page goes on while the browser refuses to change its history, and then catches up", async ({ page }) => {
  await open(page, "length=1");
  await page.evaluate(() => {
    history.pushState = history.replaceState = (): void => {
      throw new DOMException("too often", "SecurityError");
    };
  });
  await field(page, "Length").fill("3");
  await expect(figures(page).first()).toHaveText("5");
  expect(await shared(page)).toMatch(/length=3$/);
  await page.evaluate(() => Reflect.deleteProperty(history, "replaceState"));
  await expect(page).toHaveURL(/length=3$/);
});

test("a link that is typed by hand, empty or tagged by another site is no fault", async ({ page }) => {
  for (const state of ["#&", "#sever=feet&sever=face", "?utm_source=chat#length=3"]) {
    await open(page, state, "");
    await expect(notice(page)).toBeHidden();
  }
});

test("a scenario that is altered, or unpacks to too much, is reported", async ({ page }) => {
  const whole = scenarioState("set drams 12\nwait 1000\n");
  const altered = whole.slice(0, -20) + (whole.at(-20) === "A" ? "B" : "A") + whole.slice(-19);
  for (const damaged of [altered, `${whole}!`, scenarioState("#".repeat(17 << 20))]) {
    await open(page, damaged);
    await expect(notice(page)).toContainText("Its scenario cannot be read");
  }
  await open(page, whole);
  await tells(page, "set drams 12\nwait 1000");
});

test("pressing the open tab adds no step to Back", async ({ page }) => {
  const steps = (): Promise<number> => page.evaluate(() => history.length);
  await open(page, "length=3");
  const before = await steps();
  for (const tab of ["Journey", "Tables", "Tables"]) await press(page, tab);
  await settled(page);
  expect(await steps()).toBe(before + 1);
});
