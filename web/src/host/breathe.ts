/** Lets the browser answer a touch. Starting is long work, so it is done in short pieces. */
export function breathe(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}
