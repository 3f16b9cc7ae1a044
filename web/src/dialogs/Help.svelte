<script lang="ts">
  import { getHost } from '../host/host.svelte';
  import Icon from '../parts/Icon.svelte';
  import type { IconName } from '../parts/icons';

  const { about }: { about: string } = $props();
  const host = getHost();
  const { keys, words } = $derived(host.frame.browser);
  // A finger brings up no tooltip.
  const symbols = [...document.querySelectorAll<HTMLElement>('[data-symbol]')].map((button) => ({
    icon: button.dataset.symbol as IconName,
    label: button.textContent,
  }));
</script>

<p class="prose">{about}</p>
<h3>{words.symbols}</h3>
<ul class="caption">
  {#each symbols as { icon, label }}<li class="line"><Icon name={icon} />{label}</li>{/each}
</ul>
<details open={matchMedia('(hover: hover)').matches}>
  <summary>{keys.title}</summary>
  <dl class="caption">
    {#each keys.rows as [names, meaning]}
      <dt class="line wrap">
        {#each names as name}<kbd>{name}</kbd>{/each}
      </dt>
      <dd>{meaning}</dd>
    {/each}
  </dl>
</details>

<style>
  ul,
  dl {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--gap);
  }

  summary {
    padding-block: calc((var(--touch) - 1lh) / 2);
    font-size: 1rem;
    font-weight: 700;
    cursor: pointer;
  }

  dl {
    grid-template-columns: 7.5rem 1fr;
    align-items: start;
  }

  dt {
    gap: 0.2rem;
  }

  kbd {
    padding: 0 0.35rem;
    border-radius: 0.3rem;
    background: var(--control);
    color: var(--text);
    font: inherit;
  }
</style>
