<script lang="ts">
  import type { StudyView } from '$bridge';

  import { getHost } from '../../host/host.svelte';
  import Button from '../../parts/Button.svelte';
  import Buttons from '../../parts/Buttons.svelte';
  import Menu from '../../parts/Menu.svelte';
  import Meter from '../../parts/Meter.svelte';
  import Sides from '../../parts/Sides.svelte';
  import Stage from '../../shell/Stage.svelte';
  import Editor from './Editor.svelte';
  import Focus from './Focus.svelte';
  import Graph from './Graph.svelte';
  import Moves from './Moves.svelte';

  const { view }: { view: StudyView } = $props();
  const host = getHost();
  const { note } = $derived(view.editing);
  const [first, back, forward, last] = $derived(view.steps);
  // Once there is a graph, it leads to both ends, and the thumb is wanted for the mistakes.
  const [previous, next] = $derived(view.mistakes?.[1] ?? [first, last]);
</script>

<Stage>
  {#if view.editor}
    <Editor editor={view.editor} />
  {:else}
    {#if view.review_percent !== null}<Meter percent={view.review_percent} />{/if}
    <Focus focus={view.focus} />
    {#if view.graph}
      <div class="graph line">
        <Button button={first} look="symbol" />
        <Graph graph={view.graph} />
        <Button button={last} look="symbol" />
      </div>
    {/if}
    <section class="about card">
      <div class="line">
        <Sides sides={view.sides} discs={view.discs} />
        <Button button={view.details} look="symbol" />
      </div>
      {#each view.about as line}<p class="caption prose">{line}</p>{/each}
      {#if view.contradiction}<p class="caption">{view.contradiction}</p>{/if}
      <Buttons buttons={view.asides} look="link" />
    </section>
    <Moves {view} />
    <textarea
      rows="2"
      data-key="W"
      aria-label={note.hint}
      placeholder={note.hint}
      bind:value={() => note.text, (text: string) => host.act({ Edit: { TypeNote: text } })}
    ></textarea>
  {/if}

  {#snippet dock()}
    {#if view.editor}
      <Buttons buttons={view.editor.buttons} />
    {:else}
      <div class="steps"><Buttons buttons={[previous, back, forward, next]} look="symbol" /></div>
      <Button button={view.review} />
      <Menu groups={[view.tools, [view.analyse, view.play_on], view.viewpoints]} look="symbol" />
    {/if}
  {/snippet}
</Stage>

<style>
  .graph {
    order: -1;
    gap: 0;
  }

  /* A small phone shows only one of them with the board, and an explanation is the one to read. */
  @media (orientation: portrait) and (height < 46rem) {
    .graph {
      order: 0;
    }
  }

  .about {
    display: grid;
    padding: 0.5rem 0.25rem 0.5rem 0.75rem;
  }

  .steps {
    display: flex;
    flex: none;
  }
</style>
