// Usage: node wasm.mjs MODULE [VECTORS]
// In place of main.c and replay.c, for protocol.c as a WebAssembly module. It is given no imports.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const [module, path] = process.argv.slice(2);
const { exports } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(module)));

function answer(request) {
    const memory = Buffer.from(exports.memory.buffer);
    memory.write(`${request}\0`, exports.request_buffer());
    const reply = exports.answer();
    return memory.toString("ascii", reply, memory.indexOf(0, reply));
}

function replay() {
    let name, request, reply, replies = 0;
    for (const [index, line] of readFileSync(path, "ascii").split("\n").entries()) {
        const text = line.slice(2);
        if (line[0] === "=") name = text;
        if (line[0] === ">") reply = answer(request = text).split(" ");
        if (line[0] !== "<") continue;
        const wanted = text.split(" ").find(word => !reply.includes(word));
        if (wanted) {
            const got = reply.find(word => word.split("=")[0] === wanted.split("=")[0]) ?? "no such key";
            const place = `${path}:${index + 1}: in the case "${name}", at \`${request}\``;
            console.log(`${place}: expected ${wanted} but got ${got}`);
            return 1;
        }
        replies++;
    }
    console.log(`${replies} replies match`);
    return 0;
}

if (path) process.exitCode = replay();
else for await (const request of createInterface(process.stdin)) console.log(answer(request));
