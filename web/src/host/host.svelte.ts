// The loop of a frontend: actions go in, orders are carried out, and a frame comes back to draw.

import { createContext } from 'svelte';

import type { Action, Frame, List, Needs, Order, Outcome, Page, Pick } from '$bridge';

import { Alarm } from './alarm';
import { BackButton } from './back-button';
import { Clipboard } from './clipboard.svelte';
import { Copies, type Handed } from './files/copies';
import { pickFiles, saveFile } from './files/dialogs';
import { Lanes } from './jobs/lanes';
import type { Inputs } from './jobs/messages';
import { linkTo, offerToShare } from './links';
import { workerModule } from './modules';
import { reuse } from './reuse';
import { Speaker } from './speaker';
import type { Storage } from './storage/storage';
import { Supplies } from './supplies/supplies';
import { Updates } from './updates.svelte';

export const [getHost, setHost] = createContext<Host>();

/** How many rows a long list begins with, and grows by. */
export const ROWS_AT_ONCE = 40;

/** The least time after a frame before one that no tap asked for, so that taps seldom wait. */
const REST_MILLIS = 100;

/** A screen reader may still be on the last few. */
const ANNOUNCEMENTS_KEPT = 4;

export class Host {
  frame: Frame;
  announcements: { text: string }[] = $state.raw([]);
  /** Why the page has stopped, if it has. */
  halt: 'displaced' | 'crashed' | null = $state(null);
  readonly clipboard = new Clipboard();
  readonly updates = new Updates();
  readonly backButton = new BackButton((action) => this.act(action));

  readonly #page: Page;
  readonly #storage: Storage;
  readonly #copies: Copies;
  readonly #lanes: Lanes;
  readonly #supplies = new Supplies(() => this.#drawSoon());
  readonly #alarm = new Alarm(() => this.tell('Tick'));
  readonly #speaker = new Speaker();
  readonly #rows: Record<List, number> = {
    Games: ROWS_AT_ONCE,
    Openings: ROWS_AT_ONCE,
    File: ROWS_AT_ONCE,
    Study: ROWS_AT_ONCE,
  };
  #isFrameDue = false;
  #drawnAt = 0;

  constructor(page: Page, storage: Storage) {
    this.#page = page;
    this.#storage = storage;
    storage.onChange = () => (storage.isDisplaced ? this.#stop('displaced') : this.#drawSoon());
    this.#copies = new Copies(storage, this.#page.rememberedFiles());
    this.#lanes = new Lanes({
      gather: (needs) => this.#gather(needs),
      hear: (reply) => this.#step((page) => page.hear(reply)),
    });
    this.frame = $state.raw(this.#nextFrame());
    // Another tab may have taken over while this one loaded.
    if (storage.isDisplaced) this.#stop('displaced');

    // What the first reply does not need is fetched after what it does.
    void Promise.all([workerModule('search'), this.#supplies.first]).then(() =>
      this.updates.watch(),
    );
    void this.#supplies.full
      .then(({ book }) => book.arrayBuffer())
      .then((book) => this.#step((page) => page.takeBook(new Uint8Array(book))));
  }

  /** Does what the user asks, and shows it at once. */
  act(action: Action): void {
    this.tell(action);
    this.#draw();
  }

  /** Passes on what the browser has to say, which can wait for the next frame. */
  tell(action: Action): void {
    this.#step((page) => page.act(action));
  }

  async drop(files: Handed[]): Promise<void> {
    for (const path of await this.#copies.add(files)) this.act({ Dropped: path });
  }

  storeNow(): void {
    this.#step((page) => page.storeNow());
  }

  showRows(list: List, count: number): void {
    this.#rows[list] = count;
    this.#drawSoon();
  }

  #step(work: (page: Page) => Outcome): void {
    const outcome = this.#ask(work);
    if (!outcome) return;
    this.#storage.write(outcome.changes);
    for (const order of outcome.orders) void this.#carryOut(order);
    this.#drawSoon();
  }

  /** After a panic the module is of no more use. */
  #ask<T>(question: (page: Page) => T): T | undefined {
    try {
      return this.halt ? undefined : question(this.#page);
    } catch (error) {
      this.#stop('crashed');
      reportError(error);
      return undefined;
    }
  }

  #stop(why: Host['halt']): void {
    this.halt = why;
    this.#lanes.dismissAll();
  }

  async #carryOut(order: Order): Promise<void> {
    switch (order.kind) {
      case 'start':
        return this.#lanes.start(order);
      case 'cancel':
        return this.#lanes.cancel(order.lane);
      case 'wake':
        return this.#alarm.set(order.in_millis);
      case 'copy':
        return void this.clipboard.write(order.text);
      case 'paste':
        return this.clipboard.read((text) => this.act({ Pasted: text }));
      case 'share':
        return this.#share(order.fragment);
      case 'pick':
        return this.#pick(order.pick);
      case 'save':
        saveFile(order.name, order.text);
        return this.act(order.done);
      case 'sound':
        return this.#speaker.play(order.sound);
    }
  }

  async #share(fragment: string): Promise<void> {
    const url = linkTo(fragment);
    if (await offerToShare(url)) return;
    if (await this.clipboard.write(url)) this.act('LinkCopied');
  }

  async #pick(pick: Pick): Promise<void> {
    const paths = await this.#copies.add(await pickFiles(pick));
    if (paths.length > 0) this.act({ Picked: [pick, paths] });
  }

  async #gather({ weights, library, files }: Needs): Promise<Inputs> {
    return {
      ...(weights && (await (weights === 'Full' ? this.#supplies.full : this.#supplies.best()))),
      library: library ? this.#page.library() : undefined,
      files: this.#copies.neededFor(files),
    };
  }

  /** Replies can come faster than a screen shows them. */
  #drawSoon(): void {
    if (this.#isFrameDue) return;
    this.#isFrameDue = true;
    const draw = () => {
      if (this.#isFrameDue) this.#draw();
    };
    setTimeout(() => requestAnimationFrame(draw), this.#drawnAt + REST_MILLIS - performance.now());
  }

  #draw(): void {
    this.#isFrameDue = false;
    this.#drawnAt = performance.now();
    const frame = this.#ask(() => this.#nextFrame());
    if (!frame) return;
    this.frame = reuse(this.frame, frame);
    this.backButton.means(frame.browser.back);
    if (frame.announcement !== null) {
      const all = [...this.announcements, { text: frame.announcement }];
      this.announcements = all.slice(-ANNOUNCEMENTS_KEPT);
    }
  }

  #nextFrame(): Frame {
    const { trouble, isPersistent } = this.#storage;
    return this.#page.frame({
      conditions: { download: this.#supplies.progress, trouble, is_persistent: isPersistent },
      rows: Object.entries(this.#rows) as [List, number][],
    });
  }
}
