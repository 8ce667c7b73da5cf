// Usage: node browser.mjs FOLDER [SAVE]
// Does what main.mjs does, but by using the page in that folder, in Chromium. No request leaves the browser.
import { execSync } from "node:child_process";
import { chromium, expect } from "@playwright/test";

const [folder, save] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath: execSync("command -v chromium").toString().trim() });
try {
  const page = await browser.newPage();
  await page.route("**", (route) => route.fulfill({ path: folder + new URL(route.request().url()).pathname }));
  await page.goto("http://example.test/index.html");
  const output = page.getByRole("status");
  await expect(output).toContainText("loaded", { timeout: 60_000 });
  if (save) {
    await output.evaluate((element) => element.replaceChildren());
    await page.getByLabel("Play on").setInputFiles(save);
    await expect(output).not.toBeEmpty({ timeout: 60_000 });
  }
  const story = await output.textContent();
  if (!story.includes("loaded")) throw new Error(story);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link").click()]);
  await download.saveAs(download.suggestedFilename());
  console.log(story);
} finally {
  await browser.close();
}
