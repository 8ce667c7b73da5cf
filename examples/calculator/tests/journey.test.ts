import { expect } from "@playwright/test";
import { box, copied, field, figures, list, open, press, settled, test, VIEWS, vitals } from "./page";

/** A link, and the same question as flags. */
const QUESTIONS = [
  ["", "--rules overhaul --days 3 --drams 3 --toughness 22 --regeneration 4 --hp 21 --max-hp 50 --sever left-arm"],
  [
    "length=1&rules=overhaul&water=Thirsty&regeneration=5&debuff=major",
    "--days 1 --rules overhaul --water Thirsty --regeneration 5 --debuff major",
  ],
  ["length=3&quickness=150&drams=13&toughness=40&hp=12", "--days 3 --quickness 150 --drams 13 --toughness 40 --hp 12"],
  ["length=9,000&unit=turns&toughness=30&drams=12", "--turns 9000 --toughness 30 --drams 12"],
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

/** The page names the rules by its labels, which have capitals and no underscores. */
const words = (text: string): string[] =>
  text
    .toLowerCase()
    .trim()
    .split(/[\s_]+/);

test("its numbers and sentences are those of `vitals plan`", async ({ page }) => {
  for (const [state, flags] of QUESTIONS) {
    await open(page, state);
    const json = vitals(`plan --json ${flags}`);
    expect(await copied(page, "Copy as JSON")).toBe(json);
    const shown = await page.locator("#opening, #sentences, #regrowth").allInnerTexts();
    const limits = await page.locator("#limits").innerText();
    // The page has a switch in place of the command's line about the other rules.
    const printed = vitals(`plan ${flags}`).replace(/.*--rules overhaul.*/, "");
    expect(words([...shown, limits].join(" "))).toEqual(words(printed));
    expect(vitals(`${(await copied(page, "Copy the command")).replace("vitals ", "")} --json`)).toBe(json);
    await expect(figures(page).first()).toHaveText(
      JSON.parse(json).drams_needed?.toLocaleString("en") ?? "none will do",
    );
  }
});

test("answers and charts follow each kind of control, and Back retraces them", async ({ page }) => {
  // By hand: a day costs 1,200 x 20 water, and 30,000 lasts 1,500 turns.
  await open(page, "length=1");
  const start = ["0", "100%", "1,500 turns", "none", "not needed", "none"];
  await expect(figures(page)).toHaveText(start);
  await field(page, "Length").fill("3");
  const far = ["5", "0%", "1,500 turns", "none", "not needed", "none"];
  await expect(figures(page)).toHaveText(far);
  await expect(page.getByRole("img", { name: /^Chances over 3 days/ })).toBeVisible();
  await box(page, "Fatty hump").check();
  await expect(figures(page).nth(2)).toHaveText("30,000 turns");
  await page.getByLabel("Unit").selectOption("turns");
  await expect(page.getByRole("img", { name: /^Chances over 3 turns/ })).toBeVisible();
  await page.getByLabel("left-arm").check();
  await expect(figures(page).nth(3)).toHaveText("never");
  await expect(page.getByLabel("left-hand")).toBeChecked();
  await expect(page.getByLabel("left-hand")).toBeDisabled();

  const end = await figures(page).allTextContents();
  const shared = await copied(page, "Copy link");
  for (let step = 0; step < 3; step++) await page.goBack();
  await expect(figures(page)).toHaveText(far);
  await expect(box(page, "Fatty hump")).not.toBeChecked();
  await page.goBack();
  await expect(figures(page)).toHaveText(start);
  await expect(field(page, "Length")).toHaveValue("1");
  await open(page, new URL(shared).hash.slice(1));
  await expect(figures(page)).toHaveText(end);
});

test("a switch says which game the answers are for", async ({ page }) => {
  const [today, wiki] = [
    page.getByRole("radio", { name: "since patch 2.0.201" }),
    page.getByRole("radio", { name: "wiki of 2020" }),
  ];
  await open(page);
  await expect(today).toBeChecked();
  await expect(today).toBeInViewport();
  await expect(figures(page).nth(3)).toHaveText("4 turns");
  await wiki.check();
  await expect(figures(page).nth(3)).toHaveText("10,527 turns");
  await expect(page.locator(".tile").nth(3)).toContainText("if you live for the left-hand");
  await open(page, "length=3");
  await expect(wiki).toBeChecked();
});

test("each view gives the limits once, and in sight", async ({ page }) => {
  for (const view of VIEWS) {
    await open(page, view);
    await expect(page.getByText(/checked/)).toHaveCount(1);
    await expect(page.getByText(/follow the wiki.*not checked in the game.*world-map travel/)).toBeInViewport();
  }
});

test("a level of thirst can be picked or typed, and goes into a scenario as a number", async ({ page }) => {
  await open(page, "length=1");
  await expect(list(page, "Thirst level").locator(":checked")).toHaveText("not chosen");
  await list(page, "Thirst level").selectOption("Quenched");
  await list(page, "Thirst level").selectOption("not chosen");
  await expect(field(page, "Water")).toHaveValue("");
  await list(page, "Thirst level").selectOption("Thirsty");
  await expect(field(page, "Water")).toHaveValue("Thirsty");
  await expect(page.locator("#opening")).toContainText("Thirsty is taken as 10,001 water");
  await box(page, "Amphibious").check();
  await expect(list(page, "Thirst level")).toHaveValue("Moist");
  await field(page, "Water").fill("soaked");
  await expect(list(page, "Thirst level")).toHaveValue("Soaked");
  await press(page, "Edit as a scenario");
  await expect(field(page, "Scenario")).toContainText("set water 30,001");
});

test("an unknown timer says so, and a step away from it can be undone", async ({ page }) => {
  await open(page, "length=3&drams=99&regeneration=4&sever=feet");
  await page.locator("#group-more summary").click();
  const unknown = await figures(page).nth(3).innerText();
  await expect(field(page, "Timer count")).toHaveAttribute("placeholder", "unknown");
  await field(page, "Timer count").press("ArrowUp");
  await expect(figures(page).nth(3)).toHaveText("5,000 turns");
  await field(page, "Timer count").press("ArrowDown");
  await expect(figures(page).nth(3)).toHaveText(unknown);
  await expect(field(page, "Timer count")).toHaveValue("");
});

test("with no water it says how long the character lives", async ({ page }) => {
  await open(page, "length=1&water=0");
  await expect(page.locator(".tile").nth(2)).toContainText("Dies of thirst in 8 turns");
});

test("one roll of the dice regrows what the odds promise, or says why it is left out", async ({ page }) => {
  await open(page, "length=2&drams=9&regeneration=10&sever=feet");
  await expect(page.locator("#sample")).toContainText("regrown: 1");
  await field(page, "Length").fill("200");
  await expect(page.locator("#sample")).toContainText("too slow to play");
});

test("the dead have no answers", async ({ page }) => {
  await open(page, "length=1&sever=head");
  await expect(page.locator("#headlines")).toContainText("dead of decapitation");
  await expect(page.locator("#sentences")).toBeEmpty();
});

test("the tables are those of `vitals table`", async ({ page }) => {
  await open(page, "view=tables&rules=overhaul&rule.dram=5000&table.levels=3-12&table.quickness=150");
  for (const table of ["regeneration --levels 3-12", "thirst --quickness 150", "levels"]) {
    await list(page, "Table").selectOption(words(table)[0] ?? "");
    await settled(page);
    const line = `table ${table} --rules overhaul --rule dram=5000`;
    expect(words(await page.locator("#sheet").innerText())).toEqual(words(vitals(line)));
    expect(await copied(page, "Copy as wiki markup")).toBe(vitals(`${line} --format wiki`));
    expect(await copied(page, "Copy as CSV")).toBe(vitals(`${line} --format csv`));
  }
  await open(page, "view=tables&table.levels=9-2");
  await expect(field(page, "Levels")).toHaveAccessibleDescription(/The lower level comes first/);
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await press(page, "Copy as CSV");
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(vitals("table regeneration --format csv"));
});
