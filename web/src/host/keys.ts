// A key presses the button that bears it, so the page needs no table of what keys mean.

const NAMES: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  Escape: 'Esc',
};

/** Tabs, windows, printing, reloading, finding and bookmarks stay the browser's. */
const BROWSERS_OWN = /^Ctrl\+(Shift\+.|[1-9DFNPR])$/;

/** These come as the browser's own events, which need no permission. */
const CLIPBOARD = ['Ctrl+C', 'Ctrl+V'];

/** A button's key, unless the browser keeps it. */
export function usableKey(key: string | null): string | undefined {
  return key === null || BROWSERS_OWN.test(key) ? undefined : key;
}

export function isTyping({ target }: Event): boolean {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

export function openDialog(): Element | null {
  return document.querySelector('dialog[open], :popover-open');
}

export function pressButton(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.altKey || isTyping(event)) return;
  const key = nameOf(event);
  const dialog = openDialog();
  const isSpokenFor =
    CLIPBOARD.includes(key) ||
    (key === 'Esc' && dialog !== null) ||
    (key === 'Enter' && event.target instanceof HTMLButtonElement);
  if (isSpokenFor) return;
  const buttons = (dialog ?? document).querySelectorAll<HTMLElement>('[data-key]');
  const button = [...buttons].find((own) => own.dataset.key === key);
  if (!button) return;
  event.preventDefault();
  if (button instanceof HTMLTextAreaElement) button.focus();
  else button.click();
}

function nameOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const name = NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  return `${ctrlKey || metaKey ? 'Ctrl+' : ''}${shiftKey ? 'Shift+' : ''}${name}`;
}
