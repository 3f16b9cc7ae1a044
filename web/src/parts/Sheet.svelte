<!-- A modal panel. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** For Escape, the back gesture and a tap outside. Without it, the panel stays. */
    onDismiss?: () => void;
    children: Snippet;
  }

  const { label, onDismiss, children }: Props = $props();
  let dialog: HTMLDialogElement;

  $effect(() => {
    const [element, opener] = [dialog, document.activeElement];
    element.showModal();
    element.querySelector<HTMLElement>('.main')?.focus();
    return () => {
      element.close();
      // A dialog that has already left the document does not do this itself.
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  });
</script>

<dialog
  bind:this={dialog}
  class="cover"
  aria-label={label}
  oncancel={(event) => {
    event.preventDefault();
    onDismiss?.();
  }}
  onclose={({ currentTarget }) => {
    // A browser does not always let `cancel` be refused.
    if (currentTarget.isConnected && !currentTarget.open) currentTarget.showModal();
  }}
  onclick={({ target }) => {
    if (target === dialog) onDismiss?.();
  }}
>
  <div class="sheet stack">{@render children()}</div>
</dialog>
