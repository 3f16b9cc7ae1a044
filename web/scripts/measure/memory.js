// The most memory that the page's process, with its workers, has to itself through a first visit, a
// game and its review, on a phone with eight cores. It reads Linux's /proc. Playwright would add
// memory of its own, so Chromium runs without it, and the host adds a player to the page's script.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';

import { BARE_FLAGS, CHROMIUM } from '../../tests/support/browser.js';

/** The page has no other use for this file. */
const SIGNAL = 'icon-padded.png';

/** @param {import('../../tests/support/site.js').Site} site */
export async function memory(site) {
  const run = { isOver: false, peak: 0 };
  site.gzipped.clear();
  site.send = (path, body, response) => {
    run.isOver ||= path === SIGNAL;
    const player = `(${play.toString()})('${SIGNAL}');`;
    response.end(/index-.*\.js$/.test(path) ? player + body.toString() : body);
  };
  const profile = mkdtempSync(`${tmpdir()}/outflank-`);
  const flags = [
    `--user-data-dir=${profile}`,
    '--window-size=500,800',
    '--remote-debugging-port=0',
  ];
  const browser = spawn(
    CHROMIUM.executablePath ?? 'chromium',
    [...BARE_FLAGS, ...flags, site.url],
    { stdio: 'ignore' },
  );
  for (; !run.isOver; await sleep(100)) run.peak = Math.max(run.peak, ...rendererBytes(profile));
  browser.kill();
  await once(browser, 'exit');
  // Its other processes write on for a moment.
  await sleep(1000);
  rmSync(profile, { recursive: true, maxRetries: 10 });
  return { 'peak, MB': Math.round(run.peak / 1e6) };
}

/**
 * Runs in the page.
 * @param {string} signal
 */
async function play(signal) {
  Object.defineProperty(navigator, 'hardwareConcurrency', { value: 8 });
  const pause = (millis = 300) => new Promise((resolve) => setTimeout(resolve, millis));
  for (; !document.body.textContent.includes('accuracy'); await pause()) {
    const next = document.querySelector('[aria-label*="legal move"], dialog[open] .main');
    if (next instanceof HTMLElement) next.click();
  }
  // The coach goes on to look for good moves.
  await pause(5000);
  await fetch(signal);
}

/** @param {string} profile */
function rendererBytes(profile) {
  return readdirSync('/proc').map((id) => {
    try {
      const command = readFileSync(`/proc/${id}/cmdline`, 'utf8');
      if (!command.includes('--type=renderer') || !command.includes(profile)) return 0;
      return (
        1024 * Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1] ?? 0)
      );
    } catch {
      return 0;
    }
  });
}
