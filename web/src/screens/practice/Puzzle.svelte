<script lang="ts">
  import type { PuzzleView } from '$bridge';

  import Button from '../../parts/Button.svelte';
  import Buttons from '../../parts/Buttons.svelte';
  import Disc from '../../parts/Disc.svelte';
  import Feedback from '../../parts/Feedback.svelte';
  import Teaching from '../../parts/Teaching.svelte';
  import Stage from '../../shell/Stage.svelte';
  import Place from './Place.svelte';

  const { view }: { view: PuzzleView } = $props();
  // A look in the study counts as a slip, so a stray tap must not reach it before the first try.
  const study = $derived(view.feedback && view.help[1]);
</script>

<Stage>
  {#snippet head()}<Place place={view.place} percent={view.percent} />{/snippet}

  <div class="line" role="status">
    {#if view.mover}<Disc color={view.mover} />{/if}
    <h2 class="grow">{view.task}</h2>
    {#each view.counts ?? [] as [color, count]}<Disc {color} {count} />{/each}
  </div>
  <Feedback feedback={view.feedback} />
  <Teaching teaching={view.teaching} />
  {#each view.details as line}<p class="caption">{line}</p>{/each}

  {#snippet dock()}
    <Buttons buttons={[{ ...view.ways[0], icon: 'Close' }, study]} look="symbol" />
    <Button button={view.help[0]} />
    <Button button={view.ways[1]} />
  {/snippet}
</Stage>

<style>
  .line,
  p {
    padding-inline: 0.25rem;
  }

  h2 {
    font-size: 1rem;
  }
</style>
