<!-- The buttons that a phone has no room for. Their keys work while it is closed. It is a popover,
     since a modal dialog restyles the whole page before it shows. -->
<script lang="ts">
  import type { Button } from '$bridge';

  import { breathe } from '../host/breathe';
  import { getHost } from '../host/host.svelte';
  import Buttons from './Buttons.svelte';
  import Icon from './Icon.svelte';

  const { groups, look = 'tile' }: { groups: Button[][]; look?: 'tile' | 'symbol' } = $props();
  const host = getHost();
  const label = $derived(host.frame.browser.words.more);
  const id = $props.id();
  let cover: HTMLElement;
  let isOpen = $state(false);
  const close = () => void cover.togglePopover(false);

  $effect(() => {
    if (!isOpen) return;
    cover.querySelector('button')?.focus();
    host.backButton.closes(close);
    return () => host.backButton.closes(null);
  });
</script>

<svelte:document
  onfocusin={({ target }: FocusEvent) => {
    if (isOpen && target instanceof Node && !cover.contains(target)) close();
  }}
/>

<button type="button" class={['button', look]} title={label} popovertarget={id}>
  <Icon name="More" />
  <span class={{ spoken: look === 'symbol' }}>{label}</span>
</button>

<!-- It covers the page, so that the tap which closes it does not also place a disc. -->
<div
  bind:this={cover}
  {id}
  class="cover"
  popover="auto"
  role="presentation"
  onclickcapture={close}
  ontoggle={({ newState }: ToggleEvent) => (isOpen = newState === 'open')}
>
  <div class="sheet stack" role="group" aria-label={label}>
    {#await breathe() then}
      {#each groups.filter((group) => group.length > 0) as buttons}
        <div class="tiles"><Buttons {buttons} look="tile" /></div>
      {/each}
    {/await}
  </div>
</div>

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 0.25rem;

    &:not(:first-child) {
      padding-top: 0.75rem;
      border-top: 1px solid var(--line);
    }

    & :global(.tile) {
      justify-content: start;
      gap: 0.4rem;
      padding: 0.6rem 0.15rem;
      font-size: 0.75rem;
    }
  }
</style>
