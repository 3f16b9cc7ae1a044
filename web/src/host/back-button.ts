import type { Action } from '$bridge';

const STEP = 'step';

/** Keeps one extra entry in the history while there is something to go back from. */
export class BackButton {
  #action: Action | null = null;
  /** Closes a menu, which the application knows nothing of. */
  #close: (() => void) | null = null;
  /** Whether the entry is being taken out, which the browser reports like a press. */
  #isTidying = false;

  constructor(act: (action: Action) => void) {
    addEventListener('popstate', () => {
      // A new link and the forward button are reported in the same way.
      const isPress = !this.#isTidying && history.state !== STEP && location.hash === '';
      this.#isTidying = false;
      if (isPress && this.#close) this.#close();
      else if (isPress && this.#action) act(this.#action);
      else this.means(this.#action);
    });
  }

  closes(close: (() => void) | null): void {
    this.#close = close;
    this.means(this.#action);
  }

  means(action: Action | null): void {
    this.#action = action;
    if (this.#isTidying || location.hash !== '') return;
    const [hasEntry, needsEntry] = [history.state === STEP, (action ?? this.#close) !== null];
    // Browsers skip an entry that was added before the user did anything.
    if (needsEntry && !hasEntry && navigator.userActivation.hasBeenActive) {
      history.pushState(STEP, '');
    } else if (!needsEntry && hasEntry) {
      this.#isTidying = true;
      history.back();
    }
  }
}
