// Runs a Rust test program that was built as WebAssembly, for `.ci/wasm`. A test that fails traps.

import { readFileSync } from 'node:fs';

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2] ?? ''), {});
const main = /** @type {(count: number, words: number) => number} */ (instance.exports.main);
process.exit(main(0, 0));
