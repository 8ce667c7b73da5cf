// Usage: node main.mjs [SAVE]
// Plays the pilgrim from the file SAVE, or a new one if you name no file, and saves it to pilgrim.sav.
import { readFileSync, writeFileSync } from "node:fs";
import { play } from "./pilgrim.mjs";

const path = process.argv[2];
const wasm = readFileSync(new URL("qud_vitals.wasm", import.meta.url));
const { story, save } = await play(wasm, path ? readFileSync(path) : undefined);
writeFileSync("pilgrim.sav", save);
console.log(story);
