// Measures the built app in Chromium, for the figures in docs/web.md. Name some to take only those.

import { chromium } from '@playwright/test';

import { CHROMIUM, PHONE } from '../tests/support/browser.js';
import { Player } from '../tests/support/player.js';
import { Site } from '../tests/support/site.js';
import { bytes } from './measure/bytes.js';
import { latency } from './measure/latency.js';
import { lighthouse } from './measure/lighthouse.js';
import { memory } from './measure/memory.js';

const wanted = process.argv.slice(2);
for (const [name, measure] of Object.entries({ bytes, latency, memory, lighthouse })) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const [site, browser] = [await new Site().open(), await chromium.launch(CHROMIUM)];
  site.compress();
  const page = await (await browser.newContext(PHONE)).newPage();
  try {
    console.log(name, await measure(site, new Player(page)));
  } finally {
    await browser.close();
    site.close();
  }
}
