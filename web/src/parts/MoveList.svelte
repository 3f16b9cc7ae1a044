<!-- The moves of a game that grows at its end, Black's beside White's. -->
<script lang="ts">
  import type { ListedMove } from '$bridge';

  import { getHost } from '../host/host.svelte';
  import Move from './Move.svelte';
  import { reveal } from './reveal';

  const { moves }: { moves: ListedMove[] } = $props();
  const host = getHost();
  const last = $derived(moves.length - 1);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<ol aria-label={host.frame.browser.words.moves} tabindex="0" data-scroller>
  {#each moves as move, index}
    <li class={move.color} {@attach index === last && reveal}><Move {move} /></li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    flex: 1;
    grid-template-columns: 1fr 1fr;
    align-content: start;
    min-height: var(--least-list, 7rem);
    overflow-y: auto;
    /* Its length must not decide its height. */
    contain: size;
  }

  .white {
    grid-column: 2;
  }
</style>
