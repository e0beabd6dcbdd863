<script lang="ts">
  import ArrowDownAZ from '@lucide/svelte/icons/arrow-down-a-z';
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import CornerRightDown from '@lucide/svelte/icons/corner-right-down';
  import Delete from '@lucide/svelte/icons/delete';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import Button from '../../ui/Button.svelte';
  import type { DraftEditor } from './draft-editor.svelte.ts';
  import type { TurnActions } from './turn.svelte.ts';

  const { editor, turn, onexchange }: { editor: DraftEditor; turn: TurnActions; onexchange: () => void } = $props();
</script>

<div>
  <Button look="tool" icon={Shuffle} onclick={() => editor.shuffle()}>Shuffle</Button>
  {#if editor.draft.tried.length > 0}
    <Button look="tool" icon={Undo2} shortcut="Escape" onclick={() => editor.recall()}>Recall</Button>
    <Button look="tool" icon={Delete} shortcut="Backspace" onclick={() => editor.backspace()}>Back</Button>
    <Button look="tool" icon={CornerRightDown} shortcut="Space" onclick={() => editor.turnCursor()}>Turn</Button>
  {:else}
    <Button look="tool" icon={ArrowDownAZ} onclick={() => editor.sort()}>Sort</Button>
    <Button look="tool" icon={ArrowLeftRight} disabledBecause={turn.whyNotExchange} onclick={onexchange}>
      Exchange
    </Button>
    <Button look="tool" icon={SkipForward} disabledBecause={turn.whyNotMove} onclick={() => turn.pass()}>Pass</Button>
  {/if}
  {#if turn.mayAccept}
    <Button look="primary" onclick={() => turn.accept()}>Accept</Button>
  {:else}
    <Button
      look={turn.isGood === false ? 'plain' : 'primary'}
      shortcut="Enter"
      disabledBecause={turn.whyNotPlay}
      onclick={() => turn.play()}
    >
      Play{typeof turn.preview === 'object' ? ` ${turn.preview.total}` : ''}
    </Button>
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr 1.15fr 1fr 1.8fr;
    gap: 0.3rem;
    width: 100%;
    max-width: 31rem;
    margin: auto;
  }
  div > :global(:last-child) {
    padding: 0 0.25rem;
    font-size: 1.1rem;
  }
</style>
