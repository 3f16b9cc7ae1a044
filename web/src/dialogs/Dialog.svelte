<script lang="ts">
  import type { DialogView } from '$bridge';

  import { getHost } from '../host/host.svelte';
  import Button from '../parts/Button.svelte';
  import Buttons from '../parts/Buttons.svelte';
  import Choices from '../parts/Choices.svelte';
  import Pressable from '../parts/Pressable.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import Sides from '../parts/Sides.svelte';
  import FileGames from './FileGames.svelte';
  import Help from './Help.svelte';
  import Question from './Question.svelte';

  const { dialog }: { dialog: DialogView } = $props();
  const host = getHost();
  const { body } = $derived(dialog);
</script>

<Sheet label={dialog.title} onDismiss={() => host.act({ Dialog: 'Dismiss' })}>
  <h2>{dialog.title}</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="body stack" tabindex="0">
    {#if 'Question' in body}
      <p class="prose" role="alert">{body.Question}</p>
    {:else if 'Form' in body}
      {#each body.Form as question (question.title)}<Question {question} />{/each}
    {:else if 'Formats' in body}
      <div>
        {#each body.Formats as [button, purpose]}
          <Pressable {button} class="row" aria-current={button.stands_out}>
            <b>{button.label}</b>
            <span class="caption grow">{purpose}</span>
          </Pressable>
        {/each}
      </div>
    {:else if 'Sides' in body}
      <p>{body.Sides.about}</p>
      <Sides sides={body.Sides.names} />
      <Choices buttons={body.Sides.choices} label={dialog.title} />
    {:else if 'Help' in body}
      <Help about={body.Help[0]} />
    {:else}
      <FileGames {...body.File} />
    {/if}
    {#if dialog.aside}<Button button={dialog.aside} />{/if}
  </div>
  <div class="line"><Buttons buttons={dialog.buttons} /></div>
</Sheet>

<style>
  .body {
    gap: 0.75rem;
    min-height: 0;
    overflow-y: auto;

    & > :global(*) {
      flex-shrink: 0;
    }
  }

  b {
    width: 5.5rem;
  }
</style>
