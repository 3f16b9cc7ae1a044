// Our licences, and those of the crates in the modules. Vite adds those of the page's JavaScript.

import { execFileSync } from 'node:child_process';
import { copyFileSync, writeFileSync } from 'node:fs';

import { BUILD } from './modules.js';

/** @param {string} folder */
export function gatherNotices(folder) {
  for (const name of ['LICENSE-APACHE', 'LICENSE-MIT']) copyFileSync(name, `${folder}/${name}`);
  // The service worker is built apart from the page.
  copyFileSync('web/node_modules/workbox-core/LICENSE', `${folder}/LICENSE-WORKBOX`);
  const run = ['run', '--quiet', '--locked', '--package=outflank-notices', '--'];
  writeFileSync(`${folder}/LICENSE-THIRD-PARTY`, execFileSync('cargo', [...run, ...BUILD]));
}
