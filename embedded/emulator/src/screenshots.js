// Writes the manual's pictures of the handheld: node src/screenshots.js FOLDER

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { Board } from './board.js';
import { awaitPicture, inMenu, playTurn, setLevel, standing } from './player.js';

const board = awaitPicture(new Board('pico-lcd'));
const shoot = (/** @type {string} */ name) =>
  writeFileSync(join(process.argv[2] ?? '.', `handheld-${name}.png`), board.display.png());

for (let turn = 0; turn < 9; turn++) playTurn(board);
board.run(100);
shoot('game');
board.press('b', 'down', 'down', 'down', 'down').run(100);
shoot('menu');
inMenu(setLevel(board.press('b'), 7), 'language', 'a').press('a').run(900);
shoot('thinking');
inMenu(inMenu(board, 'level', 'right'), 'language', 'a').run(1000);
while (standing(board).mover) playTurn(board);
board.run(200);
shoot('result');
