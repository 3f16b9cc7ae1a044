<script lang="ts">
  import type { Button } from '$bridge';

  import Icon from './Icon.svelte';
  import type { Look } from './look';
  import Pressable from './Pressable.svelte';

  interface Props {
    button: Button;
    look?: Look;
  }

  const { button, look = 'plain' }: Props = $props();
  const isMain = $derived(button.role === 'Command' && button.stands_out && look !== 'link');
  const shape = $derived(look === 'symbol' && !button.icon ? 'plain' : look);
</script>

<Pressable
  {button}
  class={['button', shape, { main: isMain, grave: button.role === 'Grave' }]}
  data-symbol={shape === 'symbol' ? button.icon : undefined}
>
  {#if button.icon}<Icon name={button.icon} size={shape === 'link' ? 16 : 20} />{/if}
  <span class={{ spoken: shape === 'symbol' }}>{button.label}</span>
</Pressable>
