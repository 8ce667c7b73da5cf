// The form: what it accepts, what it says of the rest, and how it steps.

import { expect, type Page } from "@playwright/test";
import { box, copied, field, figures, list, open, press, settled, test, unfold, vitals } from "./page";

const command = (page: Page) => page.locator("#command");

test("the opening character is marked as an example, until it is changed", async ({ page }) => {
  const mark = page.getByText("This character is an example.");
  await open(page);
  await expect(mark).toBeInViewport();
  await field(page, "Toughness").fill("18");
  await expect(mark).toBeHidden();
  await page.goBack();
  await expect(mark).toBeVisible();
});

test("Start afresh clears the character and a refused length, and leaves the rules alone", async ({ page }) => {
  await open(page, "rules=overhaul&rule.dram=5000&length=x&unit=turns&drams=3&sever=feet&energy=5");
  await press(page, "Start afresh");
  await expect(command(page)).toHaveText("vitals plan --rules=overhaul --rule=dram=5000 --days=3");
  await expect(page.locator("#left-out")).toBeHidden();
});

test("of two rules that conflict, the one just typed is refused", async ({ page }) => {
  await open(page, "length=3");
  await unfold(page);
  await field(page, "Thirsty").fill("25000");
  await field(page, "Parched").fill("26000");
  await expect(page.locator("#faults li")).toHaveText(["Parched must be 0.001 to 24,999.999, not “26000”."]);
  await expect(command(page)).toContainText("--rule=thirsty=25000");
});

test("every rule can be tuned, and a folded section shows that it holds changes", async ({ page }) => {
  const summary = page.locator("#group-rules summary");
  await open(page, "length=3&energy=5&autodrink=10000");
  await expect(page.locator("#group-more summary")).toHaveText("More settings 2 changed");
  await expect(field(page, "Dram")).toBeHidden();
  await summary.click();
  await expect(page.locator("#group-rules label")).toHaveCount(JSON.parse(vitals("rules --json")).length);
  // 72,000 is lost, and 30,000 is in hand.
  await field(page, "Dram").fill("5,000");
  await expect(figures(page).first()).toHaveText("9");
  await expect(summary).toHaveText("Tune the rules 1 changed");
  await field(page, "Heal base").fill("x");
  await expect(summary).toHaveText("Tune the rules 1 refused");
  await press(page, "Undo all tuning");
  await expect(figures(page).first()).toHaveText("5");
  await expect(field(page, "Dram")).toHaveValue("");
  await expect(summary).toHaveText("Tune the rules");
});

test("a rule that is put back is no longer tuned", async ({ page }) => {
  await open(page, "length=3");
  await unfold(page);
  await box(page, "Regrow by chance").dblclick();
  for (const key of ["ArrowUp", "ArrowDown"]) await field(page, "Heal pause").press(key);
  await settled(page);
  await page.getByRole("radio", { name: "since patch" }).check();
  await expect(command(page)).toHaveText("vitals plan --rules=overhaul --days=3");
  await expect(box(page, "Regrow by chance")).toBeChecked();
});

test("a refused entry has its reason in the page's words, and stays as typed", async ({ page }) => {
  await open(page, "length=3");
  await unfold(page);
  const mistakes = [
    ["Length", "-1", "Length must be 0 to 33,333.33, not “-1”."],
    ["Drams", "2,5", "Drams must be a whole number, with no decimals, not “2,5”."],
    ["Water", "<b>wet", "Water must be a number, not “<b>wet”."],
    ["Toughness", "1001", "Toughness must be 1 to 1,000, not “1001”."],
    ["HP", "17", "HP: “17” is above the maximum of 16; raise Max HP."],
    ["Max water", "0", "Max water must be 30,000 to 1,000,000, not “0”."],
  ] as const;
  for (const [name, text, message] of mistakes) {
    await field(page, name).fill(text);
    await field(page, name).press("ArrowUp");
    await expect(page.locator(".field:focus-within .fault")).toHaveText(message);
    await expect(page.locator(".field:focus-within .fault")).toBeInViewport({ ratio: 1 });
  }
  await copied(page, "Copy link");
  await page.reload();
  await expect(page.locator("#faults li")).toHaveText(mistakes.map(([, , message]) => message));
  for (const [name, text] of mistakes) {
    await press(page, name);
    await expect(field(page, name)).toBeFocused();
    await expect(field(page, name)).toHaveAttribute("aria-invalid", "true");
    await expect(field(page, name)).toHaveValue(text);
    await field(page, name).fill("");
    await settled(page);
  }
  await expect(page.locator("#left-out")).toBeHidden();
  await field(page, "HP").focus();
  await expect(page.locator("#field-hp-about")).toContainText("It may be 1 to 16.");
});

test("a number that may be thousands with a point gets a warning", async ({ page }) => {
  await open(page, "length=3&water=25.000&rule.dram=2.500");
  await expect(page.locator("#opening .warns")).toHaveText([
    /^Dram: “2.500” is read as 2.5,/,
    "Water: “25.000” is read as 25, because a point starts the decimals; write either 25 or 25000.",
  ]);
  await field(page, "Water").fill("33.333");
  await expect(page.locator("#opening .warns")).toHaveCount(1);
});

test("a decimal comma is accepted, and steps stop at the limits", async ({ page }) => {
  await open(page, "length=3&hp=14");
  await unfold(page);
  await field(page, "Length").fill("2,5");
  await expect(command(page)).toContainText("--days=2.5");
  await expect(field(page, "Length")).toHaveValue("2,5");
  await field(page, "Length").press("ArrowUp");
  await expect(field(page, "Length")).toHaveValue("3.5");
  await field(page, "Heal base").press("ArrowUp");
  await expect(field(page, "Heal base")).toHaveValue("0.21");
  await page
    .locator(".field", { has: field(page, "HP") })
    .getByText("+")
    .click({ clickCount: 4 });
  await expect(command(page)).toContainText("--hp=16");
  await expect(field(page, "HP")).toHaveValue("16");
});

for (const width of [360, 1000, 1280]) {
  test(`no row moves when a message comes or goes, at ${width} pixels`, async ({ page }) => {
    const places = (): Promise<number[]> =>
      page
        .locator(".field:visible")
        .evaluateAll((rows) => rows.map((row) => row.getBoundingClientRect().top + scrollY));
    await page.setViewportSize({ width, height: 640 });
    await open(page, "length=3&regeneration=1&sever=right-arm");
    await unfold(page);
    const before = await places();
    const entries = { Length: "x", Regeneration: "x", Water: "0", HP: "5", Dram: "60000", Quickness: "0" };
    for (const [name, text] of Object.entries(entries)) {
      await field(page, name).fill(text);
      await settled(page);
      expect(await places(), name).toEqual(before);
    }
    await box(page, "head").check();
    await settled(page);
    expect(await places()).toEqual(before);
  });

  test(`no row moves on the screen when the answers get shorter, at ${width} pixels`, async ({ page }) => {
    await page.setViewportSize({ width, height: 640 });
    await open(page, "length=3&drams=1000000&regeneration=1&debuff=major&sever=right-arm&sever=left-arm&sever=feet");
    await box(page, "head").evaluate((box) => {
      scrollBy(0, box.getBoundingClientRect().top - 160);
      return new Promise(requestAnimationFrame);
    });
    const place = await box(page, "head").boundingBox();
    for (const isLost of [true, false]) {
      await box(page, "head").setChecked(isLost);
      await settled(page);
      expect(await box(page, "head").boundingBox()).toEqual(place);
    }
  });

  test(`a refusal covers no field in sight, and takes a click itself, at ${width} pixels`, async ({ page }) => {
    await page.setViewportSize({ width, height: 640 });
    await open(page, "length=3");
    await field(page, "Quickness").evaluate((input) => input.scrollIntoView({ block: "center" }));
    await field(page, "Quickness").fill("x");
    const hint = page.locator(".refused .hint");
    await expect(hint).toBeInViewport({ ratio: 1 });
    const reached = await hint.evaluate((hint) => {
      const { x, y, width, height } = hint.getBoundingClientRect();
      const pile = document.elementsFromPoint(x + width / 2, y + height / 2);
      return [hint.contains(pile[0] ?? null), pile.some((it) => it.matches("#answers, #headlines"))];
    });
    expect(reached).toEqual([true, true]);
  });
}

test("only what is refused is left out", async ({ page }) => {
  await open(page, "length=x&unit=turns&rules=overhaul&regeneration=10&sever=feet");
  await box(page, "head").check();
  await box(page, "face").check();
  await expect(page.locator("#faults")).toContainText("“head” is refused: Regeneration protects vital parts.");
  await expect(page.locator("#opening")).toContainText("missing feet and face");
  await expect(figures(page).nth(2)).toHaveText("1,500 turns");
});

test("a part may be spelt in a link as it may for the command", async ({ page }) => {
  await open(page, "sever=Left_Arm");
  await expect(box(page, "left-arm")).toBeChecked();
  await box(page, "left-arm").uncheck();
  await expect(figures(page).nth(3)).toHaveText("none");
});

test("a bad value in a link is refused like a typed one, and the rest is kept", async ({ page }) => {
  await open(page, "drams=7&rules=clasic&unit=%E0%A4&sever=<i>tail&amphibious=maybe");
  const reasons = [
    "did you mean “classic”?",
    "Unknown unit",
    "must be on or off, not “maybe”",
    "Unknown part “<i>tail”",
  ];
  await expect(page.locator("#faults li")).toContainText(reasons);
  await expect(page.locator("#opening")).toContainText("7 drams");
  await box(page, "feet").check();
  await list(page, "Unit").selectOption("turns");
  await expect(page.locator("#faults li")).toHaveCount(2);
});
