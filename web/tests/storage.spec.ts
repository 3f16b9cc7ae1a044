import type { Page } from '@playwright/test';

import version1 from './samples/storage-1.json' with { type: 'json' };
import { expect, test } from './support/journey';
import { Player } from './support/player.js';

/** Lays a sample out in IndexedDB, as its version did. */
async function store(page: Page, sample: typeof version1): Promise<void> {
  await page.evaluate(async ({ version, stores }) => {
    const request = indexedDB.open('outflank', version);
    request.onupgradeneeded = () => {
      const [documents, files, tenures] = Object.keys(stores).map((name) =>
        request.result.createObjectStore(name),
      );
      for (const [name, text] of Object.entries(stores.documents)) documents?.put(text, name);
      for (const [path, copy] of Object.entries(stores.files)) {
        files?.put({ ...copy, bytes: new Blob([copy.bytes]) }, path);
      }
      for (const number of stores.tenures) tenures?.put(true, number);
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, sample);
}

/** Leaves the site no room, and gives the way to undo that. */
async function fillQuota(page: Page, url: string): Promise<() => Promise<unknown>> {
  const [devtools, { origin }] = [await page.context().newCDPSession(page), new URL(url)];
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  return () => devtools.send('Storage.overrideQuotaForOrigin', { origin });
}

test('what version 1 stored still opens', async ({ stranger: player, page, site }) => {
  await page.goto(new URL('/blank', site.url).href);
  await store(page, version1);
  await player.visit(site.url);
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await player.goTo('My games');
  await player.sees('李 小龙');
  await player.goTo('Openings');
  await expect(player.button('Games 1')).toBeVisible();
});

test('what a later version stored is left alone, and the player is told', async ({
  stranger: player,
  page,
  site,
}) => {
  await page.goto(new URL('/blank', site.url).href);
  await store(page, { ...version1, version: 99 });
  await player.visit(site.url);
  await player.sees(/^A later Outflank has stored your games/);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([
    { name: 'outflank', version: 99 },
  ]);
});

test('a reload straight after a move keeps the move, and the engine still answers', async ({
  player,
  page,
}) => {
  const reloaded = page.waitForEvent('load');
  await player.square('f5').evaluate((square: HTMLElement) => {
    square.click();
    location.reload();
  });
  await reloaded;
  await expect(page.getByRole('list', { name: 'Moves' }).getByRole('listitem')).toHaveText([
    /f5/,
    /2\./,
  ]);
});

test('a second tab takes the game over, and the first can take it back', async ({
  player,
  context,
  site,
}) => {
  await player.beginTwoPlayerGame();
  await player.place('f5');
  const second = new Player(await context.newPage());
  await second.visit(site.url);
  await second.place('d6');
  await expect(second.square('d6')).toHaveAccessibleName(/white/);
  await player.sees('Outflank is open in another tab');
  await player.tap('Use it here');
  await expect(player.square('d6')).toHaveAccessibleName(/white/);
  await second.sees('Outflank is open in another tab');
});

test('a tab that is taken over while it loads says so before a move can be lost', async ({
  stranger: player,
  page,
  context,
  site,
}) => {
  const sendWhole = site.send;
  const held = new Promise<() => void>((resolve) => {
    site.send = (path, body, response) => {
      if (!path.includes('page_bg')) return sendWhole(path, body, response);
      site.send = sendWhole;
      // The second tab must not wait for this one's copy.
      response.setHeader('Cache-Control', 'no-store').flushHeaders();
      resolve(() => response.end(body));
    };
  });
  await page.goto(site.url, { waitUntil: 'commit' });
  const finishLoading = await held;
  await expect.poll(() => page.evaluate(() => indexedDB.databases())).toHaveLength(1);
  await new Player(await context.newPage()).visit(site.url);
  finishLoading();
  await player.sees('Outflank is open in another tab');
});

test('a tab that slept through the takeover cannot write over the other', async ({
  stranger: player,
  page,
  context,
  site,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set: () => undefined });
  });
  await player.visit(site.url);
  await player.beginTwoPlayerGame();
  await player.place('f5');
  const second = new Player(await context.newPage());
  await second.visit(site.url);
  await second.place('d6');
  await player.place('f6');
  await player.tap('Use it here');
  await expect(player.square('d6')).toHaveAccessibleName(/white/);
  await expect(player.square('f6')).toHaveAccessibleName('f6, empty');
});

test('a full quota is told, and what it held up is stored once there is room', async ({
  stranger: player,
  page,
  site,
}) => {
  const makeRoom = await fillQuota(page, site.url);
  await player.visit(site.url);
  await player.beginTwoPlayerGame();
  await player.place('f5');
  await player.sees(/^There is no room to store your latest changes/);

  await makeRoom();
  await player.tap('Settings', 'Dark', 'Done');
  await expect(page.getByText(/^There is no room/)).toBeHidden();
  await page.reload();
  await expect(player.square('f5')).toHaveAccessibleName(/black/);
});

test('a tab that began on a full quota cannot write over a later one', async ({
  stranger: player,
  page,
  context,
  site,
}) => {
  const makeRoom = await fillQuota(page, site.url);
  await player.visit(site.url);
  await player.beginTwoPlayerGame();
  await player.sees(/^There is no room/);
  await makeRoom();

  const second = new Player(await context.newPage());
  await second.visit(site.url);
  await second.beginTwoPlayerGame();
  await second.place('d3');
  await player.place('f5');
  await second.page.reload();
  await expect(second.square('d3')).toHaveAccessibleName(/black/);
  await expect(player.square('f5')).toHaveAccessibleName(/black/);
});

test.describe('in London', () => {
  test.use({ timezoneId: 'Europe/London' });

  test('a game keeps its summer time in winter, and is found without its accents', async ({
    player,
    page,
  }) => {
    await page.clock.setFixedTime('2026-07-01T12:00Z');
    await player.goTo('My games');
    await player.paste('[Black "Zoë"]\n[White "Ada"]\n\n1. f5 d6 *\n');
    await player.tap('Keep the game');
    await page.clock.setFixedTime('2026-12-01T12:00Z');
    await page.reload();
    await player.goTo('My games');
    await player.sees(/2026-07-01 13:00/);
    await page.getByRole('textbox').fill('ｂｏｂ');
    await player.sees('0 of 1 games');
    await page.getByRole('textbox').fill('ｚｏｅ');
    await player.sees('1 of 1 games');
  });
});

test('where storage is refused, the player is told, and can still play and export', async ({
  stranger: player,
  page,
  site,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = CacheStorage.prototype.open = () => {
      throw new DOMException('The user has said no.', 'SecurityError');
    };
  });
  await player.visit(site.url);
  await player.sees(/^This browser does not let Outflank store anything/);
  await player.place('f5');
  await expect(page.getByRole('log')).toContainText('White plays');
  await player.goTo('My games');
  expect(await player.save('Export', 'Save to a file…')).toMatch(/f5/i);

  const [question] = await Promise.all([
    page.waitForEvent('dialog'),
    page.close({ runBeforeUnload: true }),
  ]);
  expect(question.type()).toBe('beforeunload');
  await question.accept();
});

test('the browser is asked to keep the games once there is one', async ({
  stranger: player,
  page,
  site,
}) => {
  await page.addInitScript(() => {
    StorageManager.prototype.persist = () => Promise.resolve(true);
  });
  await player.visit(site.url);
  await player.goTo('My games');
  await player.sees(/^Your games are only in this browser/);
  await player.goTo('Play');
  await player.place('f5');
  await player.goTo('My games');
  await player.sees('1 of 1 games');
  await expect(page.getByText(/^Your games are only in this browser/)).toBeHidden();
});
