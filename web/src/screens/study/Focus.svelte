<!-- What there is to say about the position on show. -->
<script lang="ts">
  import type { Focus } from '$bridge';

  import Analysis from '../../parts/Analysis.svelte';
  import Badge from '../../parts/Badge.svelte';
  import Buttons from '../../parts/Buttons.svelte';
  import Teaching from '../../parts/Teaching.svelte';

  const { focus }: { focus: Focus } = $props();
  const mistake = $derived('Mistake' in focus ? focus.Mistake : null);
  const position = $derived('Position' in focus ? focus.Position : null);
</script>

<div class="focus stack">
  <div class="words stack" role="status">
    {#if mistake}
      <div class="line wrap">
        {#each mistake.badges as badge}<Badge {badge} />{/each}
        <span class="caption">{mistake.certainty}</span>
      </div>
      <p><b>{mistake.loss}</b> {mistake.reason}</p>
    {:else if position}
      <div class="line">
        <p class="grow">{position.remark}</p>
        <Buttons buttons={[position.way_back]} look="link" />
      </div>
    {/if}
  </div>
  {#if mistake}<Teaching teaching={mistake.teaching} />{/if}
  {#if position?.analysis}<Analysis analysis={position.analysis} />{/if}
</div>

<style>
  .focus {
    gap: 0.25rem;
    padding-inline: 0.25rem;
  }

  .words {
    gap: 0.125rem;
    line-height: 1.3;
  }

  b {
    font-weight: 600;
  }
</style>
