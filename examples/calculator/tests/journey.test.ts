import { expect } from "@playwright/test";
import { copied, field, figures, open, press, settled, test, vitals } from "./page";

/** A link, and the same question as flags. */
const QUESTIONS = [
  ["", "--days 3 --drams 3 --toughness 22 --regeneration 9 --hp 21 --max-hp 50 --sever left-arm"],
  ["length=3&quickness=150&drams=13&toughness=40&hp=12", "--days 3 --quickness 150 --drams 13 --toughness 40 --hp 12"],
  ["length=9,000&unit=actions&toughness=30&drams=12", "--actions 9000 --toughness 30 --drams 12"],
  ["length=2.25&amphibious=on&fasting-way=on&water=123.456", "--days 2.25 --amphibious --fasting-way --water 123.456"],
  [
    "length=40000000&unit=turns&rules=overhaul&rule.dram=5000&regeneration=3&sever=left-arm&sever=feet",
    "--turns 40000000 --rules overhaul --rule dram=5000 --regeneration 3 --sever left-arm --sever feet",
  ],
  [
    "length=1&frozen=on&hp=1&water=50&regeneration=9&timer-count=77&sever=face",
    "--days 1 --frozen --hp 1 --water 50 --regeneration 9 --timer-count 77 --sever face",
  ],
  ["length=1&asleep=on&sever=feet", "--days 1 --asleep --sever feet"],
] as const;

const words = (text: string): string[] => text.trim().split(/\s+/);

test("its numbers and sentences are those of `vitals plan`", async ({ page }) => {
  for (const [state, flags] of QUESTIONS) {
    await open(page, state);
    const json = vitals(`plan --json ${flags}`);
    expect(await copied(page, "Copy as JSON")).toBe(json);
    const shown = await page.locator("#opening, #sentences, #regrowth").allInnerTexts();
    expect(words(shown.join(" "))).toEqual(words(vitals(`plan ${flags}`)));
    expect(vitals(`${(await copied(page, "Copy the command")).replace("vitals ", "")} --json`)).toBe(json);
    await expect(figures(page).first()).toHaveText(JSON.parse(json).drams_needed?.toLocaleString("en") ?? "no number");
  }
});

test("answers and charts follow each kind of control, and Back retraces them", async ({ page }) => {
  // By hand: a day costs 1,200 x 20 water, and 30,000 lasts 1,500 turns.
  await open(page, "length=1");
  const start = ["0", "100%", "1,500 turns", "now", "0 water"];
  await expect(figures(page)).toHaveText(start);
  await field(page, "Length").fill("3");
  const far = ["5", "0%", "1,500 turns", "now", "0 water"];
  await expect(figures(page)).toHaveText(far);
  await expect(page.getByRole("img", { name: /^Chances over 3 days/ })).toBeVisible();
  await page.getByLabel("Fatty hump").check();
  await expect(figures(page).nth(2)).toHaveText("30,000 turns");
  await page.getByLabel("Unit").selectOption("actions");
  await expect(figures(page).nth(2)).toHaveText("30,000 actions");
  await page.getByLabel("left-arm").check();
  await expect(figures(page).nth(3)).toHaveText("never");
  await expect(page.getByLabel("left-hand")).toBeChecked();
  await expect(page.getByLabel("left-hand")).toBeDisabled();

  const end = await figures(page).allTextContents();
  const shared = await copied(page, "Copy link");
  for (let step = 0; step < 3; step++) await page.goBack();
  await expect(figures(page)).toHaveText(far);
  await expect(page.getByLabel("Fatty hump")).not.toBeChecked();
  await page.goBack();
  await expect(figures(page)).toHaveText(start);
  await expect(field(page, "Length")).toHaveValue("1");
  await open(page, new URL(shared).hash.slice(1));
  await expect(figures(page)).toHaveText(end);
});

test("every rule can be tuned, and is out of the way until then", async ({ page }) => {
  await open(page, "length=3");
  await expect(field(page, "dram")).toBeHidden();
  await page.getByText("Tune the rules").click();
  const rules: { name: string }[] = JSON.parse(vitals("rules --json"));
  await expect(page.locator("#group-rules label")).toHaveText(rules.map(({ name }) => name));
  // 72,000 is lost, and 30,000 is in hand.
  await field(page, "dram").fill("5,000");
  await expect(figures(page).first()).toHaveText("9");
  await press(page, "Undo all tuning");
  await expect(figures(page).first()).toHaveText("5");
  await expect(field(page, "dram")).toHaveValue("");
});

test("each bad number has a message beside it, and stays as typed", async ({ page }) => {
  await open(page, "length=3");
  await page.getByText("Tune the rules").click();
  const mistakes = [
    ["Toughness", "1001", "toughness must be 1 to 1,000, not `1001`"],
    ["Drams", "2.5", "drams must be a whole number"],
    ["Length", "-1", "days must be 0 to"],
    ["HP", "17", "`17` is above the maximum of 16"],
    ["Water", "<b>wet", "water must be a number, not `<b>wet`"],
    ["dram", "60000", "dram is 60,000 and max_water is 50,000"],
    ["max_water", "0", "max_water must be 1 to 1,000,000"],
  ] as const;
  for (const [name, text] of mistakes) await field(page, name).fill(text);
  await copied(page, "Copy link");
  for (const _ of ["as typed", "reloaded"]) {
    for (const [name, text, message] of mistakes) {
      await expect(page.locator(".field", { has: field(page, name) }).locator(".fault")).toContainText(message);
      await expect(field(page, name)).toHaveAttribute("aria-invalid", "true");
      await expect(field(page, name)).toHaveValue(text);
    }
    await expect(page.getByText("These answers leave out")).toBeVisible();
    await page.reload();
  }
  for (const [name] of mistakes) await field(page, name).fill("");
  await expect(page.locator(".fault:visible")).toHaveCount(0);
});

test("a damaged link says what is wrong, and keeps the rest", async ({ page }) => {
  await open(page, "view=nowhere&drams=7&rules=clasic&unit=%E0%A4&sever=<i>tail&amphibious=maybe&toughn");
  await expect(page.locator("#notice")).toContainText("view=nowhere, toughn=");
  await expect(page.locator(".field .fault:visible")).toContainText([
    "unknown unit",
    "must be on or off, not `maybe`",
    "unknown part `<i>tail`",
    "did you mean `classic`?",
  ]);
  await expect(page.locator("#opening")).toContainText("7 drams");
  await page.getByLabel("feet").check();
  await expect(page.locator("#opening")).toContainText("missing feet");
});

test("the dead have no answers", async ({ page }) => {
  await open(page, "length=1&sever=head");
  await expect(page.locator("#headlines")).toContainText("dead of decapitation");
  await expect(page.locator("#sentences")).toBeEmpty();
});

test("the tables are those of `vitals table`", async ({ page }) => {
  await open(page, "view=tables&rules=overhaul&rule.dram=5000&table.levels=3-12&table.quickness=150");
  for (const table of ["regeneration --levels 3-12", "thirst --quickness 150", "levels"]) {
    await page.getByRole("combobox", { name: "Table" }).selectOption(words(table)[0] ?? "");
    await settled(page);
    const line = `table ${table} --rules overhaul --rule dram=5000`;
    expect(words(await page.locator("#sheet").innerText())).toEqual(words(vitals(line)));
    expect(await copied(page, "Copy as wiki markup")).toBe(vitals(`${line} --format wiki`));
    expect(await copied(page, "Copy as CSV")).toBe(vitals(`${line} --format csv`));
  }
  await open(page, "view=tables&table.levels=9-2");
  await expect(field(page, "Levels")).toHaveAccessibleDescription(/the lower level comes first/);
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await press(page, "Copy as CSV");
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(vitals("table regeneration --format csv"));
});
