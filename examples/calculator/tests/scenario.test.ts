import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import {
  copied,
  field,
  figures,
  open,
  openFile,
  press,
  saved,
  scenarioState,
  settled,
  tells,
  test,
  vitals,
} from "./page";

/** It drinks on each of its 100,000,000 actions, so none can be skipped. */
const LONG_RUN = `rule dram 20\nset autodrink 50000\n${"set drams 1000000\nwait 1000000\n".repeat(100)}`;

test("each shipped example has the story of `vitals run`, and a plot", async ({ page }) => {
  await open(page, "view=scenario");
  const names = readdirSync("../scenarios");
  await expect(page.locator("#examples button")).toHaveCount(names.length);
  for (const name of names) {
    await press(page, name.replace(".txt", ""));
    await tells(page, readFileSync(`../scenarios/${name}`, "utf8"));
    await expect(page.getByRole("img", { name: /^Water and HP over/ })).toBeVisible();
  }
});

test("a journey becomes a scenario", async ({ page }) => {
  await open(page, "length=2.5&rules=overhaul&rule.dram=5,000&hp=21&max-hp=40&amphibious=on&sever=feet&drams=x");
  await press(page, "Edit as a scenario");
  const settings = "set max_hp 40\nset hp 21\nset amphibious on\nsever feet\n";
  await tells(page, `rules overhaul\nrule dram 5000\n${settings}wait 3000 turns`);
  await page.goBack();
  await expect(figures(page).first()).toBeVisible();
});

test("a mistake is shown at its line, and Back and the link hold what was typed", async ({ page }) => {
  await open(page, scenarioState("wait 5"));
  const typed = "seed 3\n\nwiat 10";
  await field(page, "Scenario").fill(typed);
  await expect(page.locator("#notes")).toHaveText("Line 3 unknown instruction “wiat”; did you mean “wait”?");
  await expect(page.locator(".cm-line.fails")).toHaveText("wiat 10");
  await press(page, "Line 3");
  await page.keyboard.press("Home");
  await page.keyboard.type("#");
  await tells(page, "seed 3");
  const shared = await copied(page, "Copy link");
  await press(page, "caravan");
  await expect(field(page, "File name")).toHaveValue("caravan.txt");
  await expect(page).toHaveURL(/caravan/);
  await page.goBack();
  await tells(page, "seed 3");
  await open(page, new URL(shared).hash.slice(1));
  await expect(page.locator(".cm-line")).toHaveText(["seed 3", "", "#wiat 10"]);
});

test("a long recording opens, shows its unmet lines, and is saved as it was", async ({ page }) => {
  await open(page, "view=scenario");
  const recording = `${"spend\nexpect water 29980\nfollow 16 16 30000\n".repeat(40_000)}spend\nexpect water 29,990\n`;
  await openFile(page, "recording.txt", Buffer.from(`\ufeff${recording}`.replaceAll("\n", "\r\n"), "utf16le"));
  await expect(page.locator("#verdict")).toContainText("1 line not met.");
  await expect(page.locator("#notes")).toHaveText("Line 120002 expects water 29,990, and finds water 29,980");
  await press(page, "Line 120002");
  await expect(page.locator(".cm-line.fails")).toBeInViewport();
  const { name, text } = await saved(page);
  expect([name, text === recording]).toEqual(["recording.txt", true]);
});

test("a flood of unmet lines is counted, and its story is cut short", async ({ page }) => {
  await open(page, scenarioState("expect drams 1\n".repeat(5_000)));
  await expect(page.locator("#verdict")).toContainText("5,000 lines not met; the first 100 are marked.");
  await expect(page.locator("#notes li")).toHaveCount(100);
  await expect(page.locator("#story")).toContainText(/“vitals run” prints the other [\d,]+ lines/);
});

test("what is too large is refused, or kept out of the link, and nothing is lost", async ({ page }) => {
  await open(page, scenarioState("wait 5"));
  await openFile(page, "huge.txt", Buffer.alloc(17 << 20, "#"));
  await expect(page.locator("#editor-fault")).toContainText(
    "huge.txt was not opened, because a scenario may be at most 16 MiB",
  );
  await expect(field(page, "Scenario")).toHaveText("wait 5");

  const noise = randomBytes(900_000).toString("base64").replace(/.{60}/g, "#$&\n");
  await openFile(page, "noise.txt", Buffer.from(`wait 6\n${noise}`));
  await expect(page.locator("#editor-fault")).toContainText("too long for a link");
  expect(page.url().length).toBeLessThan(1_000);
  await page.goBack();
  await tells(page, "wait 5");
  await page.goForward();
  await tells(page, "wait 6");
  await open(page, new URL(await copied(page, "Copy link")).hash.slice(1));
  await expect(page.locator("#notice")).toContainText("“noise.txt” is missing. It was too long to include");
});

test("a recording that the mod wrote opens, and plays as it does for the command", async ({ page }) => {
  const recording = readFileSync("../../tests/csharp/qud/recording.txt");
  await open(page, "view=scenario");
  await openFile(page, "vitals-1.txt", recording);
  await tells(page, recording.toString());
  const unmet = vitals("run - --json", recording.toString()).match(/"type":"unmet"/g) ?? [];
  await expect(page.locator("#notes .fails")).toHaveCount(unmet.length);

  await openFile(
    page,
    "vitals-2.txt",
    Buffer.from(recording.toString().replace(/^expect water \d+/m, "expect water 1")),
  );
  await page.locator("#notes li", { hasText: "expects water 1," }).getByRole("button").click();
  await expect(page.locator(".cm-line.fails").first()).toHaveText(/^expect water 1\b/);
});

test("every mistake is marked, and the last plot stays, dimmed", async ({ page }) => {
  await open(page, scenarioState("wait 5"));
  await field(page, "Scenario").fill("rule dram 60000\nwiat 5\nwait 5\nsever tail\nset hp");
  await expect(page.locator(".cm-line.fails")).toHaveText(["rule dram 60000", "wiat 5", "sever tail", "set hp"]);
  await expect(page.locator("#verdict")).toContainText("4 mistakes");
  await expect(page.getByRole("img", { name: /^Water and HP over 5 actions/ })).toBeVisible();
  await expect(page.locator("#run-plot")).toHaveCSS("opacity", "0.4");
  await field(page, "Scenario").fill("wait 6");
  await expect(page.locator("#run-plot")).toHaveCSS("opacity", "1");
});

test("a mark goes when its line is mended, though the run is long", async ({ page }) => {
  await open(page, scenarioState(LONG_RUN.replace("dram 20", "dram 20x")));
  await press(page, "Line 1");
  await expect(page.locator(".cm-line.fails")).toHaveCount(1);
  await page.keyboard.press("Backspace");
  await expect(page.locator(".cm-line.fails, #notes li")).toHaveCount(0);
  await press(page, "Stop");
});

test("a dropped file opens, and one that is not text is refused", async ({ page }) => {
  const drop = async (name: string, bytes: Buffer): Promise<void> => {
    const dataTransfer = await page.evaluateHandle(
      ({ name, bytes }) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      { name, bytes: [...bytes] },
    );
    await field(page, "Scenario").dispatchEvent("drop", { dataTransfer });
  };
  await open(page, scenarioState("wait 5"));
  await drop("trip.txt", Buffer.from("wait 6 # caf\xe9", "latin1"));
  await tells(page, "wait 6");
  await drop("picture.png", Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1"));
  await expect(page.locator("#editor-fault")).toContainText(/picture.png was not opened.*save the file as UTF-8/);
  for (const [name, text] of Object.entries({ "legacy.txt": "wait 1\npart caf\xe9", "unmarked.txt": "w\0a\0i\0t\0" })) {
    await drop(name, Buffer.from(text, "latin1"));
    await expect(page.locator("#editor-fault")).toContainText(new RegExp(`${name}.*save the file as UTF-8`));
  }
  await expect(page.locator(".cm-line")).toHaveText([/^wait 6 # caf/]);
  await expect(field(page, "File name")).toHaveValue("trip.txt");
});

test("markup in names and comments stays text", async ({ page }) => {
  const [name, comment] = ["<b>&amp;</svg>", "# </script><img src=x onerror=alert(1)>"];
  await open(page, "view=scenario");
  await openFile(page, "<u>.txt", Buffer.from(`${comment}\npart ${name}\nsever ${name}\nwait 9\nexpect missing none`));
  for (const place of ["#story", "#verdict", "#notes", "#run-plot svg", "#editor"]) {
    await expect(page.locator(place)).toContainText(name);
  }
  await expect(page.locator("#editor")).toContainText(comment);
  await expect(field(page, "File name")).toHaveValue("<u>.txt");
  await expect(page.locator("#desk, #outcome").locator("b, img, u, script")).toHaveCount(0);
});

test("a run of 100,000,000 actions leaves the page free, and can be stopped", async ({ page }) => {
  await open(page, "view=scenario");
  const workers = page.workers();
  await field(page, "Scenario").fill(LONG_RUN);
  await expect(page.getByRole("progressbar")).not.toHaveJSProperty("value", 0);
  await press(page, "Tables");
  await expect(page.getByRole("cell", { name: "9,600.5" })).toBeVisible();
  await press(page, "Scenario");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await press(page, "Stop");
  await page.setViewportSize({ width: 700, height: 700 });
  await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(await page.locator("#verdict, #play").allTextContents()).toEqual(["Play", "Stopped."]);
  await expect.poll(() => workers.every((worker) => page.workers().includes(worker))).toBe(false);
  await field(page, "Scenario").fill("wait 7");
  await settled(page);
  await tells(page, "wait 7");
});
