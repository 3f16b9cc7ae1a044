/** Marks a button for as long as a finger is on it. For touch, `:active` comes late or not at all. */
export function showPress({ target }: PointerEvent): void {
  const button = target instanceof Element ? target.closest('button') : null;
  if (!button) return;
  const press = new AbortController();
  const lift = () => {
    button.removeAttribute('data-pressed');
    press.abort();
  };
  button.setAttribute('data-pressed', '');
  for (const end of ['pointerup', 'pointercancel'])
    addEventListener(end, lift, { signal: press.signal });
}
