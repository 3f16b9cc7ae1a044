// Builds the WebAssembly modules, each with its JavaScript and its types.

import { spawnSync } from 'node:child_process';

const TARGET = 'wasm32-unknown-unknown';
const MODULES = ['page', 'search', 'jobs'];

/** Cargo's arguments for what is built. */
export const BUILD = [
  '--target',
  TARGET,
  ...MODULES.map((name) => `--package=outflank-web-${name}`),
];

/** @param {string} folder */
export function buildModules(folder) {
  if (spawnSync('cargo', ['--version']).status !== 0) {
    stop('The web app is built with Rust. Install it from https://rustup.rs');
  }
  const output = `${process.env.CARGO_TARGET_DIR ?? 'target'}/${TARGET}/web`;
  const built = MODULES.map((name) => `${output}/${name}.wasm`);
  if (!cargo('build --locked --profile web', ...BUILD)) {
    stop(`If Rust cannot find \`core\` or \`std\` above, run: rustup target add ${TARGET}`);
  }
  if (!cargo('run --locked --package outflank-bindgen --features tool', folder, ...built)) {
    stop('If Rust cannot find a linker above, install your system’s C compiler.');
  }
}

/**
 * @param {string} command
 * @param {string[]} values
 */
function cargo(command, ...values) {
  return spawnSync('cargo', [...command.split(' '), ...values], { stdio: 'inherit' }).status === 0;
}

/** @param {string} advice */
function stop(advice) {
  console.error(`\n${advice}`);
  process.exit(1);
}
