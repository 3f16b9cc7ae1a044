import { expect, GAME, test } from './support/journey';

test('once it has been opened, it plays and reviews with no network', async ({
  player,
  page,
  context,
  site,
}) => {
  await player.waitUntilInstalled();
  site.close();
  await context.setOffline(true);
  await page.reload();
  await player.place('f5');
  await expect(page.getByRole('log')).toContainText('White plays');
  await player.paste(GAME);
  await player.tap('Review');
  await player.sees(/accuracy \d+%/);
});

test('the host carries the notices of what is built in', async ({ site, request }) => {
  const text = async (name: string) => (await request.get(site.url + name)).text();
  expect(await text('LICENSE-MIT')).toContain('Permission is hereby granted');
  expect(await text('LICENSE-THIRD-PARTY')).toContain('wasm-bindgen');
  expect(await text('LICENSE-THIRD-PARTY-JS')).toMatch(/lucide[^]*svelte/);
});

test('the first game does not wait for the network, whose download is tried again', async ({
  stranger: player,
  page,
  site,
}) => {
  const sendWhole = site.send;
  const breakOff = new Promise<() => void>((resolve) => {
    site.send = (path, body, response) => {
      if (!path.includes('network')) return sendWhole(path, body, response);
      response.write(body.subarray(0, body.length >> 1));
      resolve(() => response.destroy());
    };
  });
  await player.visit(site.url);
  await player.place('f5');
  await expect(page.getByRole('log')).toContainText('White plays');
  await player.sees(/^Downloading the full engine: \d\d%/);

  site.send = (_path, _body, response) => response.end('<p>Log in to use this Wi-Fi.</p>');
  (await breakOff)();
  await player.sees(/download broke off/);
  site.send = sendWhole;
  await player.waitUntilInstalled();
  await expect(page.getByText(/download/i)).toBeHidden();
});

test('a new version is offered, and opens on the same game', async ({ player, page, site }) => {
  await player.beginTwoPlayerGame();
  await player.place('f5 d6');
  await player.waitUntilInstalled();
  await page.reload();
  site.send = (path, body, response) => {
    const changes: Record<string, [RegExp, string] | undefined> = {
      'sw.js': [/(index\.html",revision:")/, '$1next'],
      'index.html': [/<title>/, '<title>Next '],
    };
    const change = changes[path];
    response.end(change ? body.toString().replace(...change) : body);
  };
  await player.sees('Black to move');
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  await player.tap('Update');
  await expect(page).toHaveTitle('Next Outflank');
  await expect(player.square('d6')).toHaveAccessibleName('d6, white, last move');
});

test('a module that cannot be loaded leaves a message, not a blank page', async ({
  browser,
  site,
}) => {
  const page = await browser.newPage();
  site.send = (path, body, response) => response.end(path.endsWith('.wasm') ? 'broken' : body);
  await page.goto(site.url);
  await expect(page.getByText(/^Outflank could not start/)).toBeVisible();
  await page.close();
});

test('Chromium finds its manifest fit to install', async ({ player, page, context }) => {
  await player.waitUntilInstalled();
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  const faults = installabilityErrors.map((error) => error.errorId);
  expect(faults.filter((fault) => fault !== 'in-incognito')).toEqual([]);
});
