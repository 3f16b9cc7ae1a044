// Lighthouse's scores for a first visit on its usual phone. It is large, so npx fetches it.

import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

import { chromium } from '@playwright/test';

import { CHROMIUM } from '../../tests/support/browser.js';

const PORT = 9322;
const VISITS = 5;

/**
 * Gives the median visit, and the performance of each.
 * @param {import('../../tests/support/site.js').Site} site
 */
export async function lighthouse(site) {
  const visits = [];
  for (let visit = 0; visit < VISITS; visit++) visits.push(await firstVisit(site.url));
  const all = visits.sort((a, b) => Number(a.performance) - Number(b.performance));
  return { ...all[VISITS >> 1], all: all.map((visit) => visit.performance).join(' ') };
}

/**
 * @param {string} url
 * @returns {Promise<Record<string, number | string | undefined>>}
 */
async function firstVisit(url) {
  const args = [...CHROMIUM.args, `--remote-debugging-port=${PORT}`];
  const browser = await chromium.launch({ ...CHROMIUM, args });
  // A visitor's browser is already running. One that is starting takes the page's cores.
  await sleep(3000);
  const call = [
    '--yes',
    'lighthouse@12',
    url,
    `--port=${PORT}`,
    '--output=json',
    '--no-enable-error-reporting',
  ];
  const run = promisify(execFile)('npx', call, { maxBuffer: 1 << 26 });
  const { stdout } = await run.finally(() => browser.close());
  /** @type {unknown} */
  const parsed = JSON.parse(stdout);
  const { categories, audits, environment } = /** @type {Report} */ (parsed);
  const timings = [
    'largest-contentful-paint',
    'total-blocking-time',
    'cumulative-layout-shift',
    'speed-index',
  ];
  return {
    ...Object.fromEntries(
      Object.values(categories).map(({ id, score }) => [id, Math.round(100 * score)]),
    ),
    ...Object.fromEntries(timings.map((id) => [id, audits[id]?.displayValue])),
    // The blocking time depends on it, and it varies on a shared machine.
    'CPU benchmark': environment.benchmarkIndex,
  };
}

/**
 * @typedef {object} Report
 * @property {Record<string, { id: string, score: number }>} categories
 * @property {{ benchmarkIndex: number }} environment
 * @property {Record<string, { displayValue: string }>} audits
 */
