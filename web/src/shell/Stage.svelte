<!-- The layout of a screen with a board: one column when upright, and two on its side. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import Board from '../board/Board.svelte';
  import { getHost } from '../host/host.svelte';
  import Dock from './Dock.svelte';

  interface Props {
    /** Above the board when upright. Its height should not change, or the board would move. */
    head?: Snippet;
    /** Lies over the board. */
    banner?: string | null;
    dock: Snippet;
    children: Snippet;
  }

  const { head, banner, dock, children }: Props = $props();
  const host = getHost();
</script>

<div class="stage">
  <div class="scroller">
    {#if head}<div class="head">{@render head()}</div>{/if}
    <div class="board">
      {#if host.frame.browser.board}<Board board={host.frame.browser.board} />{/if}
      {#if banner}<p>{banner}</p>{/if}
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <div class="panel stack" tabindex="0">{@render children()}</div>
  </div>
  <Dock>{@render dock()}</Dock>
</div>

<style>
  .stage {
    display: grid;
    grid-template: 'scroller' minmax(0, 1fr) 'dock' auto / 100%;
    height: 100%;
  }

  .scroller {
    display: flex;
    flex-direction: column;
    align-items: center;
    overflow-y: auto;
  }

  .head,
  .panel {
    width: min(100%, 44rem);
    padding: var(--gap);
  }

  .head {
    grid-area: head;
    padding-block: 0 0.375rem;
  }

  .panel {
    flex: 1 0 auto;
    grid-area: panel;

    & > :global(*) {
      flex-shrink: 0;
    }
  }

  .board {
    position: relative;
    flex: none;
    grid-area: board;
    /* Eight squares of a finger's width fit the narrowest phone only with this thin a margin. */
    width: min(100cqw - 8px, max(8 * var(--touch), 68cqh));
  }

  p {
    position: absolute;
    inset: 50% 8% auto;
    padding: 0.75rem;
    border-radius: var(--radius);
    background: #101513e6;
    color: var(--white);
    font-weight: 600;
    text-align: center;
    translate: 0 -50%;
  }

  @media (orientation: portrait) and (height < 46rem) {
    .panel {
      gap: 0.25rem;
      padding-block: 0.25rem 0.125rem;
    }
  }

  @container screen (aspect-ratio > 1.15) {
    .stage {
      --margin: clamp(0.5rem, 6cqh - 1rem, 2rem);
      --side: min(100cqh - 2 * var(--margin), 100cqw - 19rem - 2 * var(--margin));

      grid-template:
        'board head' auto
        'board panel' minmax(0, 1fr)
        'board dock' auto / var(--side) minmax(0, 32rem);
      justify-content: center;
      column-gap: calc(var(--margin) - var(--gap));
      padding: var(--margin) calc(var(--margin) - var(--gap)) var(--margin) var(--margin);
    }

    .scroller {
      display: contents;
    }

    .board {
      align-self: center;
      width: auto;
    }

    .panel {
      padding-top: 0;
      overflow-y: auto;
    }
  }
</style>
