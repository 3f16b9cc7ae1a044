<!-- The name, the tabs and the tools. The tabs are at the bottom, the side or the top. -->
<script lang="ts">
  import { getHost } from '../host/host.svelte';
  import Buttons from '../parts/Buttons.svelte';
  import Icon from '../parts/Icon.svelte';
  import Pressable from '../parts/Pressable.svelte';

  const host = getHost();
  const { view, browser } = $derived(host.frame);
  /** These have their own way out, and words that need the room on a small phone. */
  const isExercise = $derived(['Puzzle', 'Lesson', 'Drill'].some((name) => name in view.screen));
</script>

<header>
  <div class="brand line">
    <span class="logo"></span>
    <h1 class={{ spoken: browser.download !== null }}>Outflank</h1>
    {#if browser.download !== null}<p class="caption">{browser.download}</p>{/if}
  </div>
  <nav class={{ spare: isExercise }} aria-label={browser.words.screens}>
    {#each view.tabs as button}
      <Pressable {button} aria-pressed={undefined} aria-current={button.stands_out && 'page'}>
        <span class="icon">
          {#if button.icon}<Icon name={button.icon} />{/if}
        </span>
        <span class="label">{button.label}</span>
      </Pressable>
    {/each}
  </nav>
  <div class="tools">
    <Buttons buttons={[view.share, view.side_tab, ...view.tools]} look="symbol" />
  </div>
</header>

<style>
  header {
    display: grid;
    grid-area: 1 / 1 / -1 / -1;
    grid-template: subgrid / subgrid;
  }

  .brand {
    grid-area: brand;
    height: var(--touch);
    padding-left: 0.75rem;
  }

  h1 {
    font-size: 1.125rem;
    letter-spacing: -0.01em;
  }

  p {
    font-size: 0.6875rem;
    line-height: 1.2;
  }

  .logo {
    display: flex;
    flex: none;

    &::before,
    &::after {
      content: '';
      width: 1.125rem;
      height: 1.125rem;
      border-radius: 50%;
      background: var(--black);
      box-shadow: 0 0 0 1px #86928c;
    }

    &::after {
      margin-left: -0.4rem;
      background: var(--white);
    }
  }

  .tools {
    display: flex;
    grid-area: tools;
    align-items: center;
    justify-content: end;
    padding-inline: 0.25rem;
    color: var(--faint);
  }

  nav {
    display: flex;
    grid-area: tabs;
    padding-bottom: env(safe-area-inset-bottom);
    border-top: 1px solid var(--line);
    background: var(--card);

    & :global(button) {
      display: grid;
      flex: 1;
      place-content: center;
      justify-items: center;
      min-height: 3.25rem;
      color: var(--faint);
      font-size: 0.6875rem;
      font-weight: 500;
      white-space: nowrap;
    }

    & :global([aria-current='page']) {
      color: var(--accent);

      & .icon {
        background: var(--tint);
      }
    }
  }

  .icon {
    display: grid;
    padding: 0.2rem 0.9rem;
    border-radius: 1rem;
    transition: background-color 0.15s;
  }

  @media (orientation: portrait) and (height < 46rem) {
    .spare {
      display: none;
    }
  }

  @media (orientation: landscape) and (height < 34rem) {
    .brand {
      position: fixed;
      inset: 0 0 auto auto;
      z-index: 1;
      height: auto;
      pointer-events: none;
    }

    .logo {
      display: none;
    }

    h1,
    .label {
      position: fixed;
      clip-path: inset(50%);
    }

    p {
      padding: 0.1rem 0.5rem;
      border-bottom-left-radius: 0.5rem;
      background: var(--control);
    }

    nav,
    .tools {
      flex-direction: column;
      padding: 0;
      border: 0;
      justify-content: center;
    }

    nav {
      border-right: 1px solid var(--line);
    }

    nav :global(button) {
      flex: 0 1 3rem;
      width: 3.5rem;
      min-height: 0;
    }

    .icon {
      padding: 0.55rem;
      border-radius: var(--radius);
    }
  }

  @media (width >= 60rem) and (height >= 34rem) {
    .brand,
    nav,
    .tools {
      height: 3.5rem;
      padding: 0 1rem;
      border: 0;
      border-bottom: 1px solid var(--line);
      background: var(--card);
    }

    nav {
      align-items: center;
      gap: 0.25rem;

      & :global(button) {
        display: flex;
        flex: none;
        align-items: center;
        gap: var(--gap);
        min-height: var(--touch);
        padding: 0 1rem;
        border-radius: var(--radius);
        font-size: 0.9375rem;
      }

      & :global(button:hover) {
        background: var(--control);
      }

      & :global(button[aria-current='page']) {
        background: var(--tint);
      }
    }

    .icon {
      padding: 0;
    }
  }
</style>
