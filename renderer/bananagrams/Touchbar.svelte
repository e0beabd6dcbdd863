<script lang="ts">
  import ArrowDownToLine from '@lucide/svelte/icons/arrow-down-to-line';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import CornerRightDown from '@lucide/svelte/icons/corner-right-down';
  import Delete from '@lucide/svelte/icons/delete';
  import Grid3x3 from '@lucide/svelte/icons/grid-3x3';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import X from '@lucide/svelte/icons/x';
  import { useLookUp } from '../table/look-up.ts';
  import Button from '../ui/Button.svelte';
  import type { Builder } from './builder.svelte.ts';

  /** What can be done with the chosen block, or at the arrow. It keeps to the edge of the table that they are not at. */
  const { builder, atTop }: { builder: Builder; atTop: boolean } = $props();
  const lookUp = useLookUp();
</script>

{#if builder.block.length > 0 || builder.cursor}
  <div
    class={['on-felt', { atTop }]}
    role="toolbar"
    aria-label={builder.block.length > 0 ? `${builder.block.length} chosen` : 'Arrow'}
  >
    {#if builder.block.length > 0}
      <Button look="tool" icon={CornerRightDown} shortcut="Space" onclick={() => builder.turn()}>Flip</Button>
      <Button look="tool" icon={ArrowDownToLine} shortcut="Backspace" onclick={() => builder.takeBack()}>
        To hand
      </Button>
      <Button look="tool" icon={Grid3x3} shortcut="Control+A" onclick={() => builder.chooseAll()}>All</Button>
    {:else}
      <Button look="tool" icon={CornerRightDown} shortcut="Space" onclick={() => builder.turn()}>Turn</Button>
      <Button look="tool" icon={Delete} shortcut="Backspace" onclick={() => builder.takeBack()}>Back</Button>
      <Button look="tool" icon={Undo2} shortcut="Escape" onclick={() => builder.recall()}>Recall</Button>
    {/if}
    {#if lookUp.isOpen && builder.words.length > 0}
      <Button look="tool" icon={BookOpen} shortcut="?" onclick={() => lookUp.show(builder.words)}>Meaning</Button>
    {/if}
    <Button look="tool" icon={X} onclick={() => builder.letGo()}>Done</Button>
  </div>
{/if}

<style>
  div {
    position: absolute;
    bottom: 0.45rem;
    left: 0.4rem;
    display: grid;
    grid-auto-columns: minmax(var(--target), 3.2rem);
    grid-auto-flow: column;
    gap: 3px;
    max-width: calc(100% - 0.8rem - 48px);
  }
  .atTop {
    top: 0.4rem;
    bottom: auto;
  }
</style>
