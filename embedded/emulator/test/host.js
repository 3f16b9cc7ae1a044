import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';

import { built } from '../src/image.js';
import { choices, standing } from '../src/player.js';

/** Has the desktop engine play White in the board's game, and expects the same moves. */
export function assertHostAgrees(board) {
  const chosen = choices(board);
  const [{ engine, level, seed }] = chosen;
  const pool = board.log.lines[0].match(/pool (\d+)/)[1];
  const flags = ['--engine', engine, '--level', level, '--seed', seed, '--memory', pool];
  if (engine === 'strong') flags.push('--weights', 'handheld');
  const isEngines = (square) => chosen.some((choice) => choice.square === square);
  const squares = standing(board).moves.match(/../g);
  const input = squares.map((square) => (isEngines(square) ? 'genmove w\n' : `play b ${square}\n`));
  const replies = execFileSync(built('debug/outflank'), ['gtp', ...flags], { input: input.join('') });
  const expected = squares.map((square) => `= ${isEngines(square) ? square : ''}\n\n`);
  assert.equal(replies.toString(), expected.join(''));
}

/** For each move of a transcript without passes, how many legal squares come before it. */
export function ranksOf(transcript) {
  const squares = transcript.match(/../g);
  const flags = ['play', '--color', 'both', '--json'];
  const options = { input: squares.join('\n'), stdio: ['pipe', 'pipe', 'ignore'] };
  const positions = execFileSync(built('debug/outflank'), flags, options).toString().split('\n');
  return squares.map((square, index) => JSON.parse(positions[index]).legal.indexOf(square));
}
