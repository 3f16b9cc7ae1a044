<script lang="ts">
  import { createElement } from 'lucide';

  import { DRAWINGS, type IconName } from './icons';

  const { name, size = 20 }: { name: IconName; size?: number } = $props();
  const drawing = $derived(DRAWINGS[name]);
</script>

<svg
  viewBox="0 0 24 24"
  width={size}
  height={size}
  aria-hidden="true"
  {@attach (svg: Element) => svg.replaceChildren(...createElement(drawing).children)}
></svg>

<style>
  svg {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
