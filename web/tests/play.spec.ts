import { expect, test } from './support/journey';

test('a game is played by touch, reviewed, and found in My games', async ({ player, page }) => {
  await player.sees('Your move, as Black');
  await expect(player.dialog).toBeHidden();
  await expect(player.square('f5')).toHaveAccessibleName('f5, legal move');
  await expect(player.square('d4')).toHaveAccessibleName('d4, white');

  await player.playToTheEnd();
  await player.tap('Review');
  await expect(page.getByText(/accuracy \d+%/)).toHaveCount(2);
  await player.goTo('My games');
  await player.sees('1 of 1 games');
  await player.sees(/accuracy \d+%/);
});

test('the keyboard alone plays, and moves, flips and passes are announced', async ({
  player,
  page,
}) => {
  const keys = async (names: string) => {
    for (const name of names.split(' ')) await page.keyboard.press(name);
  };
  await player.beginTwoPlayerGame();
  await keys('e 5 ArrowDown');
  await expect(player.square('e6')).toBeFocused();
  await keys('Enter');
  await expect(page.getByRole('log')).toContainText(
    'Black plays e6, turning e5. Black 4, White 1.',
  );
  await keys('l');
  await expect(player.square('f6')).toBeFocused();

  for (const move of 'f6 c4 c5 c6 d6 g7 f4 g4 g6 e7 h8 h6 g5 g8 f8'.split(' ')) {
    await keys(`${move.charAt(0)} ${move.charAt(1)} Enter`);
  }
  await expect(page.getByRole('log')).toContainText('Black passes.');
  await keys('Control+z');
  await expect(player.square('f8')).toHaveAccessibleName('f8, legal move');
  await keys('t');
  await expect(page.locator('[data-square]').first()).toHaveAccessibleName('a8, empty');
});

test('a hint and the analysis come from workers of their own', async ({ player }) => {
  await player.beginTwoPlayerGame();
  await player.place('f5');
  await player.tap('Hint');
  await expect(player.button(/^.., legal move, recommended$/)).toBeVisible();
  await player.tap('Analyse');
  await player.sees(/^Best line: /);
});

test('the back button closes a menu or a dialog, returns to the game, and then leaves', async ({
  player,
  page,
}) => {
  await player.tap('More');
  await expect(player.button('Turn the board')).toBeFocused();
  await page.goBack();
  await expect(player.button('Turn the board')).toBeHidden();
  await player.goTo('Practice');
  await player.tap('Settings');
  await page.goBack();
  await expect(player.dialog).toBeHidden();
  await player.sees('Endgames');
  await page.goBack();
  await player.sees('Your move, as Black');
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});

test('the tap that closes the menu places no disc, and the help names each symbol', async ({
  player,
  page,
}) => {
  const menu = page.getByRole('group', { name: 'More' });
  await player.tap('More');
  await expect(menu).toBeVisible();
  await player.square('d3').tap({ force: true });
  await expect(menu).toBeHidden();
  await player.tap('Help');
  await expect(player.square('d3')).toHaveAccessibleName('d3, legal move');
  await expect(player.dialog.getByRole('listitem')).toHaveText([
    'Share',
    'Monte Carlo',
    'Settings',
    'Help',
  ]);
});

test.describe('on a phone that is in Chinese, dark and still', () => {
  test.use({ locale: 'zh-CN', colorScheme: 'dark', reducedMotion: 'reduce' });

  test('so is the page, until the settings say otherwise', async ({ player, page }) => {
    const root = page.locator('html');
    await expect(player.square('f5')).toHaveAccessibleName('f5，可落子');
    await expect(root).toHaveAttribute('lang', 'zh-Hans');
    await expect(root).toHaveCSS('color-scheme', 'dark');
    await expect(player.square('d4').locator('.disc')).toHaveCSS('transition-duration', '0s');
    await player.tap('设置', 'English', 'Light');
    await page.reload();
    await player.sees('Your move, as Black');
    await expect(root).toHaveCSS('color-scheme', 'light');
  });
});
