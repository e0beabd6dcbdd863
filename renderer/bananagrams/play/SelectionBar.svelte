<script lang="ts">
  import ArrowDownToLine from '@lucide/svelte/icons/arrow-down-to-line';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import CornerRightDown from '@lucide/svelte/icons/corner-right-down';
  import Delete from '@lucide/svelte/icons/delete';
  import Grid3x3 from '@lucide/svelte/icons/grid-3x3';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import X from '@lucide/svelte/icons/x';
  import { plural, t } from '../../locale/messages.ts';
  import { useLookUp } from '../../table/look-up.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import type { GridEditor } from './grid-editor.svelte.ts';

  /** What can be done with the chosen block, or at the arrow. It keeps to the edge of the table that they are not at. */
  const { editor, atTop }: { editor: GridEditor; atTop: boolean } = $props();
  const lookUp = useLookUp();
</script>

{#if editor.block.length > 0 || editor.cursor}
  <div
    class={['on-felt', { atTop }]}
    role="toolbar"
    aria-label={editor.block.length > 0 ? plural(editor.block.length, '{count} chosen', '{count} chosen') : t('Arrow')}
  >
    {#if editor.block.length > 0}
      <Button look="tool" icon={CornerRightDown} shortcut="Space" onclick={() => editor.turn()}>{t('Flip')}</Button>
      <Button look="tool" icon={ArrowDownToLine} shortcut="Backspace" onclick={() => editor.takeBack()}>
        {t('To hand')}
      </Button>
      <Button look="tool" icon={Grid3x3} shortcut="Control+A" onclick={() => editor.chooseAll()}>{t('All')}</Button>
    {:else}
      <Button look="tool" icon={CornerRightDown} shortcut="Space" onclick={() => editor.turn()}>{t('Turn')}</Button>
      <Button look="tool" icon={Delete} shortcut="Backspace" onclick={() => editor.takeBack()}>{t('Back')}</Button>
      <Button look="tool" icon={Undo2} shortcut="Escape" onclick={() => editor.recall()}>{t('Recall')}</Button>
    {/if}
    {#if lookUp.isOpen && editor.words.length > 0}
      <Button look="tool" icon={BookOpen} shortcut="?" onclick={() => lookUp.show(editor.words)}>{t('Meaning')}</Button>
    {/if}
    <Button look="tool" icon={X} onclick={() => editor.deselect()}>{t('Done')}</Button>
  </div>
{/if}

<style>
  div {
    position: absolute;
    bottom: 0.45rem;
    left: 0.4rem;
    display: grid;
    grid-auto-columns: minmax(var(--target), auto);
    grid-auto-flow: column;
    gap: 3px;
    max-width: calc(100% - 0.8rem - 48px);
  }
  div :global(.clip) {
    max-width: 100%;
    padding: 0 0.15rem;
  }
  .atTop {
    top: 0.4rem;
    bottom: auto;
  }
</style>
