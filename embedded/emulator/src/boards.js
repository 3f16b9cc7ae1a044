// How each board is wired, from its maker's documents and apart from the firmware's own pin map.

/** @typedef {'up' | 'down' | 'left' | 'right' | 'a' | 'b'} Button */

/**
 * @typedef {object} Wiring
 * @property {number} spi
 * @property {Record<'clock' | 'data' | 'select' | 'dataCommand' | 'reset' | 'backlight', number>} display
 * @property {boolean} isTurned Whether the glass is mounted a quarter turn from the controller's rows.
 * @property {Record<Button, number>} buttons
 */

/** @type {Record<string, Wiring>} */
export const BOARDS = {
  'pico-lcd': {
    spi: 1,
    display: { clock: 10, data: 11, select: 9, dataCommand: 8, reset: 12, backlight: 13 },
    isTurned: true,
    buttons: { up: 2, down: 18, left: 16, right: 20, a: 15, b: 17 },
  },
  picosystem: {
    spi: 0,
    display: { clock: 6, data: 7, select: 5, dataCommand: 9, reset: 4, backlight: 12 },
    isTurned: false,
    buttons: { up: 23, down: 20, left: 22, right: 21, a: 18, b: 19 },
  },
};
