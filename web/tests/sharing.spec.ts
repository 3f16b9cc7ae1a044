import { expect, GAME, test } from './support/journey';
import { Player } from './support/player.js';

test('two friends play by message, through the share sheet', async ({
  stranger: player,
  page,
  site,
  browser,
}) => {
  await page.addInitScript(() => {
    navigator.share = (data) => Promise.resolve(sessionStorage.setItem('shared', data?.url ?? ''));
  });
  await player.visit(site.url);
  await player.beginTwoPlayerGame();
  await player.place('f5 d6');
  await player.tap('Share');
  const link = await page.evaluate(() => sessionStorage.getItem('shared'));
  expect(link).toContain(`${site.url}#game=f5d6`);

  const friend = new Player(await browser.newPage());
  await friend.visit(link ?? '');
  await expect(friend.square('d6')).toHaveAccessibleName(/^d6, white, last move/);
  await expect(friend.page).toHaveURL(site.url);
  await friend.page.close();
});

test('without a share sheet the link is copied, and opens when it is pasted', async ({
  player,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.tap('Monte Carlo', '+100', 'Share');
  await player.sees('The link is copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('#search=');
  await player.tap('More', 'Reset');
  await player.goTo('Study');
  await player.tap('More', 'Paste');
  await player.sees(/Iterations: 100\b/);
});

test('an open page follows a link to a puzzle, and says what is wrong with a bad one', async ({
  player,
  page,
  site,
}) => {
  await page.goto(`${site.url}#puzzle=${GAME.slice(0, 104)}&v=1`);
  await player.sees(/^Find the /);
  await page.reload();
  await player.sees(/^Find the /);
  for (const bad of ['game=f5f5&v=1', `game=${'f5'.repeat(60_000)}`]) {
    await page.goto(`${site.url}#${bad}`);
    await player.sees(/^This link cannot be opened: /);
    await page.getByRole('status').getByRole('button', { name: 'Close' }).tap();
  }
});

test('a finished game opens with its result and its players in sight', async ({
  stranger,
  page,
  site,
}) => {
  await stranger.visit(`${site.url}#game=${GAME}&black=Ada&v=1`);
  await expect(page.getByText('Black won 40–24')).toBeInViewport();
  await expect(page.getByRole('listitem').filter({ hasText: 'Ada' })).toBeInViewport();
});

test('the whole library goes to another browser as one file', async ({ player, site, browser }) => {
  await player.beginTwoPlayerGame();
  await player.place('f5 d6 c3');
  await player.goTo('My games');
  const library = await player.save('More', 'Export all');

  const other = new Player(await browser.newPage());
  await other.visit(site.url);
  await other.drop('library.json', library);
  await other.sees(/New games: 1\./);
  await other.page.reload();
  await other.goTo('My games');
  await other.sees('1 of 1 games');
  await other.page.close();
});
