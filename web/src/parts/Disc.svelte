<!-- A small disc that stands for a side, perhaps with a count on it. -->
<script lang="ts">
  import type { Color } from '$bridge';

  import { getHost } from '../host/host.svelte';

  const { color, count }: { color: Color; count?: number } = $props();
  const host = getHost();
  const name = $derived(host.frame.browser.words[color]);
</script>

<span
  class={[color, { counted: count !== undefined }]}
  role="img"
  aria-label={count === undefined ? name : `${name} ${count}`}
>
  {count}
</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1em;
    height: 1em;
    border-radius: 50%;
    box-shadow: inset 0 0 0 1px #86928c;
  }

  .counted {
    width: 2em;
    height: 2em;
    font-size: 1.1em;
    font-weight: 700;
  }

  .black {
    /* On a dark card, flat black looks like a hole. */
    background: radial-gradient(circle at 35% 25%, #ffffff40, transparent 70%) var(--black);
    color: var(--white);
  }

  .white {
    background: var(--white);
    color: var(--black);
  }
</style>
