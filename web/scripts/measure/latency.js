// With the page's thread slowed four times: from a finger landing to the button showing it, from its
// lifting to the result being shown, and to a worker dropping its job. Chromium cannot slow a worker.

import { setTimeout as sleep } from 'node:timers/promises';

const ROUNDS = 10;
/** How long a finger rests in a brisk tap. */
const TAP_MILLIS = 80;
const OUT_OF_BOOK = 'f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4g4h3h5h7c5b4e8d8c6';

/**
 * @param {import('../../tests/support/site.js').Site} site
 * @param {import('../../tests/support/player.js').Player} player
 */
export async function latency(site, player) {
  const { page } = player;
  await player.visit(site.url);
  await player.waitUntilInstalled();
  // The engine thinks for half a minute, in a position that no book has.
  await player.tap('New game', 'Choose a level');
  await page.getByRole('slider').fill('10');
  await player.tap('More options', '30 s', 'Start');
  await player.paste(OUT_OF_BOOK);
  await player.sees('Review');
  await player.tap('More', 'Play on');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });

  /** @type {Record<'press' | 'move' | 'menu' | 'undo' | 'cancel', number[]>} */
  const times = { press: [], move: [], menu: [], undo: [], cancel: [] };
  for (let round = 0; round < ROUNDS; round++) {
    const move = await time(player.legalMoves.first(), devtools);
    await page.waitForTimeout(1500);
    const menu = await time(player.button('More'), devtools);
    await page.keyboard.press('Escape');
    const dropped = Promise.any(page.workers().map((worker) => worker.evaluate(nextCancel)));
    const undo = await time(player.button('Undo'), devtools);
    times.press.push(menu.press, undo.press);
    times.move.push(move.result);
    times.menu.push(menu.result);
    times.undo.push(undo.result);
    times.cancel.push((await dropped) - undo.lifted);
  }
  return Object.fromEntries(
    Object.entries(times).map(([name, own]) => [`${name}, ms`, spread(own)]),
  );
}

/**
 * Taps by hand, since Playwright would run its checks on the thread that is being timed.
 * @param {import('@playwright/test').Locator} control
 * @param {import('@playwright/test').CDPSession} devtools
 */
async function time(control, devtools) {
  const [page, box] = [control.page(), await control.boundingBox()];
  if (!box) throw new Error('The control is not on show');
  const watch = await page.evaluateHandle(watchTap);
  await page.waitForTimeout(300);
  const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
  const landing = devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await sleep(TAP_MILLIS);
  await Promise.all([
    landing,
    devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
  ]);
  return watch.evaluate(({ timing }) => timing);
}

/** Runs in the page. The browser's own durations end when the frame is on the screen. */
function watchTap() {
  // It reports nothing shorter.
  const durationThreshold = 16;
  let press = durationThreshold;
  /** @type {Promise<{ press: number, lifted: number, result: number }>} */
  const timing = new Promise((resolve) => {
    const observer = new PerformanceObserver((entries) => {
      press = entries.getEntriesByName('pointerdown')[0]?.duration ?? press;
      const [click] = entries.getEntriesByName('click');
      if (!click) return;
      observer.disconnect();
      resolve({ press, lifted: performance.timeOrigin + click.startTime, result: click.duration });
    });
    observer.observe(/** @type {PerformanceObserverInit} */ ({ type: 'event', durationThreshold }));
  });
  return { timing };
}

/** @returns {Promise<number>} */
function nextCancel() {
  return new Promise((resolve) => {
    self.addEventListener('message', (/** @type {MessageEvent<{ kind: string }>} */ { data }) => {
      if (data.kind === 'cancel') resolve(performance.timeOrigin + performance.now());
    });
  });
}

/** @param {number[]} values */
function spread(values) {
  const sorted = values.map(Math.round).sort((a, b) => a - b);
  return { median: sorted[sorted.length >> 1], worst: sorted.at(-1) };
}
