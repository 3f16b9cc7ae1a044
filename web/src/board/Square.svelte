<script lang="ts">
  import { untrack } from 'svelte';

  import type { Cell, Color } from '$bridge';

  interface Props {
    cell: Cell;
    mover: Color;
    isStop: boolean;
    isConsidered: boolean;
    wouldTurn: boolean;
    onPlace: () => void;
    onFocus: () => void;
    onConsider: (isOn: boolean) => void;
  }

  const { cell, mover, isStop, isConsidered, wouldTurn, onPlace, onFocus, onConsider }: Props =
    $props();
  const disc = $derived(cell.disc);
  // It changes with every move, but a disc is restyled only when it turns.
  const distance = $derived(disc && untrack(() => Math.min(cell.distance, 4)));
  const isPreviewed = $derived(isConsidered && cell.flips.length > 0);

  /** A tap leaves the focus off the board, so that the arrow keys still step through a game. */
  function onmousedown(event: MouseEvent) {
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }
</script>

<div role="gridcell" class={{ shaded: cell.is_shaded }}>
  <button
    type="button"
    class={{ refused: cell.is_refused }}
    aria-label={cell.name}
    data-square={cell.square}
    tabindex={isStop ? 0 : -1}
    {onmousedown}
    onclick={onPlace}
    onfocus={() => {
      onFocus();
      onConsider(true);
    }}
    onblur={() => onConsider(false)}
    onpointerenter={({ pointerType }) => onConsider(pointerType === 'mouse')}
    onpointerleave={() => onConsider(false)}
  >
    {#if disc}
      <span class={['disc', disc]} style:--distance={distance}></span>
    {/if}
    {#if cell.has_dot || isPreviewed || wouldTurn}
      <span class={['dot', mover, { previewed: isPreviewed, turning: wouldTurn }]}></span>
    {/if}
    {#if cell.is_last}<span class={cell.label ? 'ring last' : 'dot last'}></span>{/if}
    {#if cell.is_hint}<span class="ring hint"></span>{/if}
    {#if cell.label}
      {const { text, note, tone, is_ringed } = $derived(cell.label)}
      <span
        class={['label', tone, cell.disc, { ring: is_ringed }]}
        data-text={text}
        data-note={note}
      ></span>
    {/if}
  </button>
</div>

<style>
  div:not(:last-child) {
    box-shadow: 1px 0 var(--grid);
  }

  .shaded {
    background: #a8dcff80;
  }

  button {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    /* So that a move lays out only the squares that it changes. */
    contain: size layout;

    &:focus-visible {
      outline: 3px solid var(--white);
      outline-offset: -3px;
    }
  }

  /* Dashes say so to someone who cannot tell red from green. */
  .refused {
    outline: 3px dashed var(--red);
    outline-offset: -3px;
  }

  span {
    position: absolute;
    inset: 9%;
    border-radius: 50%;
  }

  .disc {
    /* The nearer discs begin first, and each shows its other face when it is edge on. */
    --delay: calc(var(--flip) * var(--distance) / 10);
    --turn: calc(var(--flip) * 0.6);
    --gloss: linear-gradient(#ffffff30, transparent 55%, #00000024);

    background: var(--gloss) var(--black);
    box-shadow: 0 0.3cqw 0.4cqw #0006;
    rotate: y 0deg;
    animation: land calc(var(--flip) / 3) ease-out;
    transition: rotate var(--turn) var(--delay) ease-in-out;

    /* The white face. Unlike a colour, its opacity changes without the page's thread. */
    &::after {
      content: '';
      position: absolute;
      inset: -0.5px;
      border-radius: 50%;
      background: var(--gloss) var(--white);
      opacity: 0;
      transition: opacity 1ms calc(var(--delay) + var(--turn) / 2);
    }

    &.white {
      rotate: y 180deg;

      &::after {
        opacity: 1;
      }
    }
  }

  .dot {
    inset: 37%;
    opacity: 0.5;

    &.black {
      background: var(--black);
    }

    &.white {
      background: var(--white);
    }

    &.previewed {
      inset: 9%;
    }

    &.turning {
      inset: 33%;
      opacity: 0.75;
    }

    &.last {
      inset: 42%;
      background: var(--red);
      opacity: 1;
    }
  }

  .ring {
    border: 0.6cqw solid var(--ring, currentColor);

    &.last {
      --ring: var(--red);
    }

    &.hint {
      --ring: var(--gold);

      box-shadow: 0 0 2cqw var(--gold);
    }
  }

  /* The square's name says all this to a screen reader. */
  .label {
    display: grid;
    place-content: center;
    color: var(--white);
    font-size: min(4.4cqw, 16.5cqw / var(--longest));
    font-weight: 700;
    line-height: 1;
    text-align: center;
    white-space: nowrap;

    &::before {
      content: attr(data-text);
    }

    &::after {
      content: attr(data-note);
      font-size: 2.2cqw;
      font-weight: 500;
    }

    &.white {
      color: var(--black);
    }

    &.Exact {
      color: var(--gold);
    }

    &:is(.OnDisc, .Better) {
      --ring: var(--gold);
    }

    &.Faulty {
      --ring: var(--red);

      border-style: dashed;
    }

    &:is(.Faulty, .Better) {
      background: #0006;
    }
  }

  @keyframes land {
    from {
      scale: 1.25;
    }
  }
</style>
