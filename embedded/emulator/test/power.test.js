import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { Board } from '../src/board.js';
import { FLASH_BYTES, built, flashFromUf2 } from '../src/image.js';
import { awaitPicture, inMenu, playTurn, setLevel, standing } from '../src/player.js';
import { switchOn } from './bench.js';

/** A board in a game for two players. Its saves have gone round the sectors, so an erase is near. */
function wellUsed() {
  const save = readFileSync(new URL('../../handheld/samples/flash-1-wrapped.bin', import.meta.url));
  const { flash } = flashFromUf2(built('uf2/pico-lcd.uf2'));
  save.copy(flash, FLASH_BYTES - save.length);
  const board = awaitPicture(new Board('pico-lcd', { flash }));
  assert.match(standing(board).moves, /^d3c3b3b2/);
  return board;
}

test('a power cycle resumes the game and its settings', () => {
  const board = playTurn(inMenu(switchOn(), 'language', 'a'));
  const menu = (on) => on.press('b').run(200).display.png();
  const resumed = awaitPicture(board.powerCycled());
  assert.equal(standing(resumed).moves.length, 4);
  assert.deepEqual(standing(resumed), standing(board));
  assert(menu(resumed).equals(menu(board)));
});

for (const operation of ['program', 'erase']) {
  test(`a power cut during a flash ${operation} loses at most the move being saved`, () => {
    const board = wellUsed();
    board.flash.cutDuring = operation;
    let [saved, presses] = ['', 0];
    while (!board.flash.hasLostPower) {
      assert(presses++ < 1000, `no ${operation} came`);
      saved = standing(board).moves;
      board.press('a');
    }
    const resumed = awaitPicture(board.powerCycled());
    const { moves } = standing(resumed);
    assert(moves === saved || moves.slice(0, -2) === saved, `${saved} became ${moves}`);
    assert.notEqual(standing(resumed.press('a', 'a').run(300)).moves, moves);
    assert.equal(standing(awaitPicture(resumed.powerCycled())).moves, standing(resumed).moves);
  });
}

test('a panic is logged, and the board restarts into the saved game', () => {
  const board = setLevel(switchOn(), 7).press('a').run(500);
  // Links that point outside the pool make the search fail a bounds check.
  Buffer.from(board.mcu.sram.buffer).fill('c1407f7f', board.stack.size + 8192, board.stack.size + 65_536, 'hex');
  board.run(3000);
  assert.equal(board.stoppedBy, 'reset');
  assert.match(board.log.lines.join('\n'), /panicked at .*search/);
  assert.equal(standing(awaitPicture(board.powerCycled())).moves, 'd3');
});
