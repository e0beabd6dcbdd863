<script lang="ts">
  import ArrowDownAZ from '@lucide/svelte/icons/arrow-down-a-z';
  import CornerRightDown from '@lucide/svelte/icons/corner-right-down';
  import Delete from '@lucide/svelte/icons/delete';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { Snippet } from 'svelte';
  import { t } from '../../locale/messages.ts';
  import Button from '../../ui/Button.svelte';
  import type { DraftEditor } from './draft-editor.svelte.ts';

  interface Props {
    editor: DraftEditor;
    score: number | undefined;
    /** The play makes a word that is known to be bad. */
    isBad?: boolean;
    whyNotPlay: string | undefined;
    onplay: () => void;
    /** With it, Accept takes the place of Play. */
    onaccept?: (() => void) | undefined;
    /** Up to two more tools, for when no tile is on the board. */
    children?: Snippet;
  }

  const { editor, score, isBad, whyNotPlay, onplay, onaccept, children }: Props = $props();
</script>

<div>
  <Button look="tool" icon={Shuffle} onclick={() => editor.shuffle()}>{t('Shuffle')}</Button>
  {#if editor.draft.tried.length > 0}
    <Button look="tool" icon={Undo2} shortcut="Escape" onclick={() => editor.recall()}>{t('Recall')}</Button>
    <Button look="tool" icon={Delete} shortcut="Backspace" onclick={() => editor.backspace()}>{t('Back')}</Button>
    <Button look="tool" icon={CornerRightDown} shortcut="Space" onclick={() => editor.turnCursor()}>{t('Turn')}</Button>
  {:else}
    <Button look="tool" icon={ArrowDownAZ} onclick={() => editor.sort()}>{t('Sort')}</Button>
    {@render children?.()}
  {/if}
  {#if onaccept}
    <Button look="primary" onclick={onaccept}>{t('Accept')}</Button>
  {:else}
    <Button look={isBad ? 'plain' : 'primary'} shortcut="Enter" disabledBecause={whyNotPlay} onclick={onplay}>
      {score === undefined ? t('Play') : t('Play {score}', { score })}
    </Button>
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(4, minmax(max-content, 1fr)) minmax(0, 1.8fr);
    gap: 0.3rem;
    width: 100%;
    max-width: 31rem;
    margin-inline: auto;
  }
  div > :global(.tool) {
    font-size: min(0.72rem, 3.3vw);
  }
  div > :global(:last-child) {
    grid-column: 5;
    padding: 0 0.25rem;
    font-size: min(1.1rem, 5vw);
  }
</style>
