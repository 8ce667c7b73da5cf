// Prints the page's size and speed, and takes the manual's picture. It holds nothing to a limit.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { FILE, field, open, test } from "./page";

const CHANGES = 100;
const CASES = {
  "the opening": "",
  "a year, with five parts missing":
    "length=365&drams=800&toughness=40&max-hp=300&regeneration=1&sever=left-arm&sever=right-arm&sever=feet",
  "40,000,000 turns, with 10,000 HP": "length=40000000&unit=turns&toughness=22&max-hp=10000&heal-percent=0",
};

/** The milliseconds from a change until the answers, and then the plots, are laid out. */
async function change(input: HTMLInputElement, value: string): Promise<number[]> {
  const laidOut = (part: Element): Promise<number> =>
    new Promise((resolve) => {
      const watcher = new MutationObserver(() => {
        if (part.ariaBusy === "true") return;
        watcher.disconnect();
        part.getBoundingClientRect();
        resolve(performance.now() - start);
      });
      watcher.observe(part, { attributeFilter: ["aria-busy"] });
    });
  await new Promise((wake) => setTimeout(wake, 100));
  const times = [...document.querySelectorAll("#answers, #odds")].map(laidOut);
  const start = performance.now();
  input.value = value;
  input.dispatchEvent(new Event("input", { bubbles: true }));
  return Promise.all(times);
}

function spread(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  return [0.5, 0.95, 1].map((share) => sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(0)).join(" / ");
}

test("size and speed", async ({ page }) => {
  const bytes = readFileSync(FILE);
  console.log(`${bytes.length} bytes, ${gzipSync(bytes).length} gzipped. Milliseconds, as median / 95% / slowest:`);
  for (const [name, state] of Object.entries(CASES)) {
    await open(page, state);
    const times: number[][] = [];
    for (let count = 0; count < CHANGES; count++) {
      times.push(await field(page, "Quickness").evaluate(change, String(100 + count)));
    }
    const [answers, plots] = [0, 1].map((part) => spread(times.map((pair) => pair[part] ?? Number.NaN)));
    console.log(`${name}: answers ${answers}, plots ${plots}`);
  }
});

test("picture", async ({ page }) => {
  await page.setViewportSize({ width: 1200, height: 760 });
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page);
  await page.screenshot({ path: "../../target/calculator.png" });
});
