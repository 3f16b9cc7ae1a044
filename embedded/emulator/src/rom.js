// What the firmware needs of the boot ROM, which rp2040js does not have.

import assert from 'node:assert/strict';

export const RAM_START = 0x2000_0000;
export const ROM_END = 0x4000;
const BOOT2 = { bytes: 256, address: RAM_START + 0x4_1f00 };
const LOOK_UP = 0x100;
const FIRST_ROUTINE = 0x200;

export class Rom {
  #mcu;
  /**
   * By their two-letter codes. Each takes r0 to r2, and may return the milliseconds that it took.
   * @type {Record<string, (r0: number, r1: number, r2: number) => number | void>}
   */
  #routines;

  /**
   * @param {import('rp2040js').RP2040} mcu
   * @param {import('./flash.js').Flash} flash
   */
  constructor(mcu, flash) {
    this.#mcu = mcu;
    const read = (/** @type {number} */ address, /** @type {number} */ length) =>
      Uint8Array.from({ length }, (_, index) => mcu.readUint8(address + index));
    this.#routines = {
      IF: () => {},
      EX: () => void (flash.isMapped = false),
      CX: () => void (flash.isMapped = true),
      FC: () => flash.flushCache(),
      RE: (offset, length) => flash.erase(offset, length),
      RP: (offset, source, length) => flash.program(offset, read(source, length)),
      C4: (target, source, length) => mcu.sram.set(read(source, length), target - RAM_START),
    };
  }

  /** Checks the image's own second-stage loader as the real ROM does, and jumps to it. */
  boot() {
    const { bootrom, core, flash, sram } = this.#mcu;
    const loader = Buffer.from(flash.subarray(0, BOOT2.bytes));
    assert.equal(checksum(loader.subarray(0, -4)), loader.readInt32LE(252), 'bad boot2');
    // The version, the addresses of two tables, and the routine that looks things up in them.
    bootrom.set([0x0201_754d, 0x00c8_007a, LOOK_UP | 1], 4);
    sram.set(loader, BOOT2.address - RAM_START);
    [core.PC, core.SP, core.LR] = [BOOT2.address, BOOT2.address, 0];
  }

  /**
   * Does what the ROM would do at the processor's program counter, and returns to the caller.
   * @returns {number} The milliseconds that it took.
   */
  call() {
    const { core } = this.#mcu;
    const [r0, r1, r2] = core.registers;
    const codes = Object.keys(this.#routines);
    const address = core.PC;
    core.PC = core.LR & ~1;
    if (address === LOOK_UP) {
      const code = String.fromCharCode(r1 & 0xff, r1 >> 8);
      assert(codes.includes(code), `the ROM routine ${code} is not emulated`);
      core.registers[0] = (FIRST_ROUTINE + 4 * codes.indexOf(code)) | 1;
      return 0;
    }
    const routine = this.#routines[codes[(address - FIRST_ROUTINE) / 4]];
    assert(routine, `a jump into the ROM at ${address.toString(16)}`);
    return routine(r0, r1, r2) ?? 0;
  }
}

/**
 * CRC-32/MPEG-2.
 * @param {Uint8Array} bytes
 */
function checksum(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? 0x04c1_1db7 : 0);
  }
  return crc;
}
