// A plain static host, which serves `dist/` from a subfolder and can be made to misbehave.

import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';

const FOLDER = '/games/outflank/';
const DIST = new URL('../../dist/', import.meta.url);

/** @type {Record<string, string>} */
const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
};

/** @typedef {import('node:http').ServerResponse} Response */

export class Site {
  url = '';
  /** @type {Map<string, Buffer>} */
  gzipped = new Map();
  /**
   * Sends a file. A test may put another way in its place.
   * @type {(path: string, body: Buffer, response: Response) => void}
   */
  send = (_path, body, response) => void response.end(body);

  #server = createServer(({ url = '' }, response) => {
    this.#serve(new URL(url, this.url).pathname, response).catch(() =>
      response.writeHead(404).end(),
    );
  });

  async open() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    const { port } = /** @type {import('node:net').AddressInfo} */ (this.#server.address());
    this.url = `http://127.0.0.1:${port}${FOLDER}`;
    return this;
  }

  /** Compresses the types that it knows, as GitHub Pages does, before anything is timed. */
  compress() {
    for (const path of readdirSync(DIST, { recursive: true, encoding: 'utf8' })) {
      if (extname(path) in TYPES)
        this.gzipped.set(path, gzipSync(readFileSync(new URL(path, DIST))));
    }
  }

  close() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /**
   * @param {string} address
   * @param {Response} response
   */
  async #serve(address, response) {
    if (address === '/blank') return void response.setHeader('Content-Type', 'text/html').end();
    if (!address.startsWith(FOLDER)) throw new Error('outside the folder');
    const path = address.slice(FOLDER.length) || 'index.html';
    const body = this.gzipped.get(path) ?? (await readFile(new URL(`./${path}`, DIST)));
    if (this.gzipped.has(path)) response.setHeader('Content-Encoding', 'gzip');
    response.setHeader('Content-Type', TYPES[extname(path)] ?? 'application/octet-stream');
    this.send(path, body, response);
  }
}
