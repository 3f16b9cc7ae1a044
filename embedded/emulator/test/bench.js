import assert from 'node:assert/strict';

import { Board } from '../src/board.js';
import { awaitPicture } from '../src/player.js';

export const switchOn = (name = 'pico-lcd') => awaitPicture(new Board(name, { estimateCache: true }));

export function assertStackHasMargin(t, { stack }) {
  t.diagnostic(`stack: ${stack.used} of ${stack.size} bytes`);
  assert(stack.used < 0.8 * stack.size);
}
