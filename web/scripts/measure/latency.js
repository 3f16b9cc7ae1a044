// With the page's thread slowed four times: from a tap to the next paint while the engine thinks,
// and from a tap to a worker dropping its job. Chromium cannot slow a worker.

const ROUNDS = 10;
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

  /** @type {Record<'move' | 'menu' | 'undo' | 'cancel', number[]>} */
  const times = { move: [], menu: [], undo: [], cancel: [] };
  for (let round = 0; round < ROUNDS; round++) {
    times.move.push((await time(player.legalMoves.first())).millis);
    await page.waitForTimeout(1500);
    times.menu.push((await time(player.button('More'))).millis);
    await page.keyboard.press('Escape');
    const dropped = Promise.any(page.workers().map((worker) => worker.evaluate(nextCancel)));
    const { tapped, millis } = await time(player.button('Undo'));
    times.undo.push(millis);
    times.cancel.push((await dropped) - tapped);
  }
  return Object.fromEntries(
    Object.entries(times).map(([name, own]) => [`${name}, ms`, spread(own)]),
  );
}

/** @param {import('@playwright/test').Locator} control */
async function time(control) {
  const watch = await control.page().evaluateHandle(() => ({
    /** @type {Promise<{ tapped: number, millis: number }>} */
    timing: new Promise((resolve) => {
      // The browser's own measure, which ends when the frame is on the screen.
      const observer = new PerformanceObserver((entries) => {
        const [click] = entries.getEntriesByName('click');
        if (!click) return;
        observer.disconnect();
        resolve({ tapped: performance.timeOrigin + click.startTime, millis: click.duration });
      });
      observer.observe(
        /** @type {PerformanceObserverInit} */ ({ type: 'event', durationThreshold: 16 }),
      );
    }),
  }));
  // Playwright's own `tap` would run its checks in the page, on the thread that is being timed.
  const { x, y, width, height } = (await control.boundingBox()) ?? {
    x: 0,
    y: 0,
    width: 0,
    height: 0,
  };
  await control.page().waitForTimeout(300);
  await control.page().touchscreen.tap(x + width / 2, y + height / 2);
  return watch.evaluate(({ timing }) => timing);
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
