// Builds the one HTML file. `ffi/package calculator` runs it, with the compiled engine's path in ENGINE.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

const engine = process.env.ENGINE;
if (!engine) throw new Error("ENGINE is not set: build the page with `ffi/package calculator`");

export default defineConfig({
  plugins: [viteSingleFile()],
  // The engine is compressed first, because a server's gzip does poorly on Base64.
  define: { PACKED_ENGINE: JSON.stringify(gzipSync(readFileSync(engine), { level: 9 }).toString("base64url")) },
  build: { modulePreload: false },
});
