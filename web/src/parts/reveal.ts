/** Keeps `item` in view within its `data-scroller`. `scrollIntoView` would move the board too. */
export function reveal(item: Element): (() => void) | undefined {
  const scroller = item.closest('[data-scroller]');
  if (!scroller) return undefined;
  // It is first called once the page has been laid out.
  const observer = new ResizeObserver(() => {
    const [inner, outer] = [item.getBoundingClientRect(), scroller.getBoundingClientRect()];
    scroller.scrollBy(
      Math.max(0, inner.right - outer.right) + Math.min(0, inner.left - outer.left),
      Math.max(0, inner.bottom - outer.bottom) + Math.min(0, inner.top - outer.top),
    );
  });
  observer.observe(scroller);
  return () => observer.disconnect();
}
