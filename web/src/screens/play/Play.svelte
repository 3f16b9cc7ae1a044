<script lang="ts">
  import type { PlayView } from '$bridge';

  import Analysis from '../../parts/Analysis.svelte';
  import Buttons from '../../parts/Buttons.svelte';
  import Menu from '../../parts/Menu.svelte';
  import Meter from '../../parts/Meter.svelte';
  import MoveList from '../../parts/MoveList.svelte';
  import Stage from '../../shell/Stage.svelte';
  import Player from './Player.svelte';

  const { view }: { view: PlayView } = $props();
  const [newGame, review] = $derived(view.game_buttons);
  const beginning = $derived(view.moves.length === 0 ? view.no_moves : null);
  // A small phone has room for only one of the advice and the offer of a lesson.
  const notice = $derived(view.notice || (beginning?.button ? '' : beginning?.advice));
</script>

<Stage banner={view.banner}>
  {#snippet head()}
    <div class="players">
      {#each view.players as player}<Player {player} />{/each}
    </div>
  {/snippet}

  <div class="status">
    {#if view.opening}<p class="opening caption clipped">{view.opening}</p>{/if}
    <div role="status">
      <h2>{view.turn}</h2>
      <p class={['caption', { warning: view.is_warning }]}>{notice} {view.standing}</p>
    </div>
    <Buttons buttons={[beginning?.button]} look="link" />
    <Meter percent={view.percent} />
    {#if view.is_analysed}<Analysis analysis={view.analysis} />{/if}
  </div>
  {#if view.moves.length > 0}
    <div class="moves card stack grow">
      <MoveList moves={view.moves} />
    </div>
  {/if}

  {#snippet dock()}
    <Buttons
      buttons={[...view.steps, ...(review ? [review] : view.move_buttons), newGame]}
      look="tile"
    />
    <Menu groups={[view.tools, view.endings]} />
  {/snippet}
</Stage>

<style>
  .players {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.375rem;
  }

  .status {
    padding-inline: 0.25rem;
  }

  .opening {
    float: right;
    max-width: 40%;
    line-height: 1.4rem;
  }

  .moves {
    flex-basis: auto;
  }

  /* Without this, the list would jump whenever there is something to say. */
  .status:has(+ .moves) [role='status'] p {
    min-height: 1lh;
  }

  /* There is room for the last two moves. */
  @media (orientation: portrait) and (height < 46rem) {
    .moves {
      --least-list: 1.6rem;

      margin-top: -0.25rem;
      padding: 0;
    }

    h2 {
      font-size: 1rem;
    }
  }
</style>
