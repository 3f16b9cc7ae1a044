<!-- Everything on the page. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import Overlays from '../dialogs/Overlays.svelte';
  import { breathe } from '../host/breathe';
  import { setHost, type Host } from '../host/host.svelte';
  import Screen from '../screens/Screen.svelte';
  import Banners from './Banners.svelte';
  import Bars from './Bars.svelte';
  import Notices from './Notices.svelte';

  const { host }: { host: Host } = $props();
  setHost(untrack(() => host));
  const theme = $derived(host.frame.view.theme);
  const language = $derived(host.frame.view.language);
  const screenName = $derived(Object.keys(host.frame.view.screen)[0]);

  /** The button that led to a screen may have gone with the last one, and taken the focus. */
  function catchFocus(screen: HTMLElement) {
    if (!screenName) return;
    // At once, it would lay the page out in the same long task that has built it.
    requestAnimationFrame(() => {
      if (document.activeElement === document.body) screen.focus();
    });
  }

  $effect(() => {
    document.documentElement.lang = language === 'zh' ? 'zh-Hans' : language;
  });
  $effect(() => {
    document.documentElement.dataset.theme = theme;
    requestAnimationFrame(() => {
      const { backgroundColor } = getComputedStyle(document.body);
      document.querySelector('meta[name="theme-color"]')?.setAttribute('content', backgroundColor);
    });
  });
</script>

<div class="shell">
  <Bars />
  <main>
    <Banners />
    <div class="screen" tabindex="-1" {@attach catchFocus}>
      {#await breathe() then}<Screen screen={host.frame.view.screen} />{/await}
    </div>
    <Notices notices={host.frame.view.notices} />
    <div class="spoken" role="log">
      {#each host.announcements as announcement (announcement)}<p>{announcement.text}</p>{/each}
    </div>
  </main>
</div>
<Overlays />

<style>
  .shell {
    display: grid;
    grid-template: 'brand tools' auto 'main main' minmax(0, 1fr) 'tabs tabs' auto / 1fr auto;
    height: 100dvh;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) 0 env(safe-area-inset-left);

    @media (orientation: landscape) and (height < 34rem) {
      grid-template: 'tabs main tools' 100% / auto 1fr auto;
    }

    @media (width >= 60rem) and (height >= 34rem) {
      grid-template: 'brand tabs tools' auto 'main main main' minmax(0, 1fr) / 1fr auto 1fr;
    }
  }

  main {
    display: flex;
    flex-direction: column;
    grid-area: main;
  }

  .screen {
    flex: 1;
    container: screen / size;
    outline: none;
  }
</style>
