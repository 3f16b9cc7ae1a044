<!-- The board that is played on. It knows no rules: every square is told what it shows. -->
<script lang="ts">
  import type { BoardView, Square as SquareName } from '$bridge';

  import { getHost } from '../host/host.svelte';
  import { isTyping, openDialog } from '../host/keys';
  import { Cursor } from './cursor';
  import { drawByMouse } from './mouse';
  import Drawings from './Drawings.svelte';
  import Square from './Square.svelte';

  const { board }: { board: BoardView } = $props();
  const host = getHost();
  const cursor = new Cursor();
  const cells = $derived(board.rows.flat());
  const longest = $derived(Math.max(1, ...cells.map((cell) => cell.label?.text.length ?? 0)));

  let grid: HTMLElement;
  /** The one square that Tab stops at. */
  let stop: SquareName = $state('d4');
  /** The square under the mouse or the keyboard, whose move is previewed. */
  let considered: SquareName | null = $state(null);
  const flips = $derived(cells.find((cell) => cell.square === considered)?.flips ?? []);

  function onkeydowncapture(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event) || openDialog()) return;
    const from = grid.contains(document.activeElement) ? stop : null;
    const to = cursor.follow(event.key, from, cells);
    if (!to) return;
    event.preventDefault();
    grid.querySelector<HTMLElement>(`[data-square="${to}"]`)?.focus();
  }
</script>

<svelte:window {onkeydowncapture} />

<div class="room">
  <div class="frame" style:--flip="{board.flip_millis}ms" style:--longest={longest}>
    <div class="felt">
      <div class="columns" aria-hidden="true">
        {#each board.coordinates as [name]}<span data-name={name}></span>{/each}
      </div>
      <div class="rows" aria-hidden="true">
        {#each board.coordinates as [, name]}<span data-name={name}></span>{/each}
      </div>
      <div
        role="grid"
        aria-label={board.name}
        bind:this={grid}
        {@attach drawByMouse((Draw) => host.act({ Edit: { Draw } }))}
      >
        {#each board.rows as row}
          <div role="row">
            {#each row as cell (cell.square)}
              <Square
                {cell}
                mover={board.mover}
                isStop={cell.square === stop}
                isConsidered={cell.square === considered}
                wouldTurn={flips.includes(cell.square)}
                onPlace={() => host.act({ Place: cell.square })}
                onFocus={() => (stop = cell.square)}
                onConsider={(isOn: boolean) => (considered = isOn ? cell.square : null)}
              />
            {/each}
          </div>
        {/each}
      </div>
      <Drawings {board} />
    </div>
  </div>
</div>

<style>
  .room {
    container: board / inline-size;
  }

  .felt {
    --star: radial-gradient(circle, var(--grid) 0.7cqw, transparent 0.8cqw);

    position: relative;
    aspect-ratio: 1;
    border-radius: 0.25rem;
    /* A dot at each corner of the middle sixteen squares. */
    background: var(--star) 0 0 / 50% 50% var(--felt);
  }

  [role='grid'] {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-rows: repeat(8, minmax(0, 1fr));
    contain: size layout;
  }

  [role='row'] {
    display: grid;
    grid-template-columns: repeat(8, 1fr);

    &:not(:last-child) {
      box-shadow: 0 1px var(--grid);
    }
  }

  /* A phone has no room for a frame, so they go in the corners of the squares. */
  .columns,
  .rows {
    position: absolute;
    inset: 0;
    display: grid;
    color: #ffffffd9;
    font-size: 2.4cqw;
    font-weight: 600;
    line-height: 1;
  }

  span {
    padding: 1px 2px;

    &::before {
      content: attr(data-name);
    }
  }

  .columns {
    grid-template-columns: repeat(8, 1fr);
    place-items: end;
  }

  .rows {
    grid-template-rows: repeat(8, 1fr);
  }

  @container board (width > 30rem) {
    .frame {
      padding: 4cqw;
      border-radius: 2cqw;
      background: var(--frame);
      box-shadow: 0 0.5cqw 2cqw #0003;
    }

    .felt {
      border-radius: 0.3cqw;
    }

    .columns,
    .rows {
      place-items: center;
      color: #c3cec8;
      font-size: 2cqw;
    }

    .columns {
      inset: -4cqw 0 100%;
    }

    .rows {
      inset: 0 100% 0 -4cqw;
    }
  }
</style>
