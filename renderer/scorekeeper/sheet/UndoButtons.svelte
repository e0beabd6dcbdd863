<script lang="ts">
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { t } from '../../locale/messages.ts';
  import Button from '../../ui/Button.svelte';
  import type { WayProps } from './way.svelte.ts';
  import { describeStep } from './wording.ts';

  const { client, turnEntry }: Pick<WayProps, 'client' | 'turnEntry'> = $props();
  const { game, nameOf } = $derived(client);
</script>

<!-- Undo keeps to the left and Redo to the right, so that neither comes under a finger that pressed the other. -->
<div class="undo">
  {#if game.undo}
    <Button look="quiet" icon={Undo2} once shortcut="Control+Z" onclick={() => void turnEntry.undoOrRedo('undo')}>
      {t('Undo {step}', { step: describeStep(game.undo, nameOf) })}
    </Button>
  {/if}
  {#if game.redo}
    <span>
      <Button
        look="quiet"
        icon={Redo2}
        once
        shortcut="Control+Shift+Z"
        onclick={() => void turnEntry.undoOrRedo('redo')}
      >
        {t('Redo {step}', { step: describeStep(game.redo, nameOf) })}
      </Button>
    </span>
  {/if}
</div>

<style>
  .undo {
    display: flex;
    min-height: var(--target);
    font-size: 0.85rem;
  }
  .undo :global(button) {
    gap: 0.3rem;
    padding: 0 0.4rem;
    line-height: 1.1;
    text-align: left;
  }
  .undo :global(button .clip) {
    max-height: 2.2em;
    white-space: normal;
  }
  span {
    display: flex;
    min-width: 0;
    margin-left: auto;
  }
</style>
