<script lang="ts">
  import ArrowDownAZ from '@lucide/svelte/icons/arrow-down-a-z';
  import Recycle from '@lucide/svelte/icons/recycle';
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import SquareDashed from '@lucide/svelte/icons/square-dashed';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { Snippet } from 'svelte';
  import { contains, type Point } from '../../board/pointer.ts';
  import { t } from '../../locale/messages.ts';
  import Button from '../../ui/Button.svelte';
  import type { GridEditor } from './grid-editor.svelte.ts';
  import type { GridPlayer } from './input.svelte.ts';

  interface Props {
    player: GridPlayer;
    editor: GridEditor;
    isBoxSelecting: boolean;
    hasDump: boolean;
    call: Snippet;
    /** Whether a tile is being dragged over Dump. */
    dumping: boolean;
    onsort: () => void;
    ondump: () => void;
  }

  let { player, editor, hasDump, call, isBoxSelecting = $bindable(), dumping, onsort, ondump }: Props = $props();
  let dumpButton: HTMLElement | undefined = $state();

  export function isOverDump(point: Point): boolean {
    return dumpButton ? contains(dumpButton.getBoundingClientRect(), point, 4) : false;
  }
</script>

<div class="tools">
  <Button
    look="tool"
    icon={Undo2}
    shortcut="Control+Z"
    disabledBecause={player.whyNotMove ??
      (editor.history.undos.length > 0 ? undefined : t('There is nothing to undo.'))}
    onclick={() => editor.undo()}
  >
    {t('Undo')}
  </Button>
  <Button
    look="tool"
    icon={Redo2}
    shortcut="Control+Y"
    disabledBecause={player.whyNotMove ??
      (editor.history.redos.length > 0 ? undefined : t('There is nothing to redo.'))}
    onclick={() => editor.redo()}
  >
    {t('Redo')}
  </Button>
  <Button look="tool" icon={SquareDashed} pressed={isBoxSelecting} onclick={() => (isBoxSelecting = !isBoxSelecting)}>
    {t('Select')}
  </Button>
  <Button look="tool" icon={ArrowDownAZ} onclick={onsort}>{t('Sort')}</Button>
  {#if hasDump}
    <span class={{ dumping }} bind:this={dumpButton}>
      <Button look="tool" icon={Recycle} disabledBecause={player.whyNotDump} shortcut="Control+D" onclick={ondump}>
        {t('Dump')}
      </Button>
    </span>
  {/if}
  <span class="call">{@render call()}</span>
</div>

<style>
  .tools {
    display: flex;
    gap: 3px;
    width: 100%;
    max-width: 36rem;
    margin: auto;
  }
  .tools > :global(*) {
    flex: 1 1 auto;
    min-width: var(--target);
    min-height: 2.9rem;
  }
  .tools :global(.clip) {
    max-width: 100%;
  }
  span {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    transition: scale 0.12s;
  }
  .dumping {
    border-radius: 12px;
    outline: 3px solid var(--accent);
    scale: 1.15;
  }
  .tools > .call {
    flex: 6 0 auto;
    min-width: 4.3rem;
    font-size: clamp(0.9rem, 4.4vmin, 1.15rem);
  }
  .call:not(:has(:global(button))) {
    display: none;
  }
  .call > :global(button) {
    padding: 0 0.15rem;
  }
  .call > :global(.primary[aria-disabled='false']) {
    animation: ready 0.35s var(--settle);
  }
  @media (max-width: 359px), (max-height: 500px) {
    .tools :global(.tool) {
      padding-inline: 1px;
      font-size: 0.66rem;
    }
  }
  @media (max-width: 359px) {
    .tools > .call {
      font-size: 0.8rem;
    }
  }
  @keyframes ready {
    40% {
      transform: scale(1.1);
    }
  }
</style>
