<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete';
  import { HOUSE_CODE_LETTERS } from '../../../shared/protocol/limits.ts';
  import Tile from '../../board/Tile.svelte';
  import { t } from '../../locale/messages.ts';

  /** The letters of a house code, for a remote. A keyboard types on them too. */
  const { code, onchange }: { code: string; onchange: (code: string) => void } = $props();
  const erase = (): void => onchange(code.slice(0, -1));

  function onkeydown({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    if (target instanceof HTMLInputElement || ctrlKey || metaKey || altKey) return;
    if (key === 'Backspace') erase();
    else if (/^[a-z]$/i.test(key)) onchange(code + key.toUpperCase());
  }
</script>

<svelte:window {onkeydown} />

<div role="group" aria-label={t('Letters')} {@attach (keys) => keys.querySelector('button')?.focus()}>
  {#each HOUSE_CODE_LETTERS as letter (letter)}
    <button type="button" onclick={() => onchange(code + letter)}><Tile face={letter} /></button>
  {/each}
  <button type="button" class="centred" aria-label={t('Delete')} onclick={erase}><Delete size="0.6em" /></button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, 1em);
    justify-content: center;
    gap: 0.08em;
    font-size: 2.85rem;
  }
  button {
    height: 1em;
    border-radius: 0.16em;
  }
  button:focus {
    z-index: 1;
    outline-color: transparent;
    box-shadow: 0 0 0 0.09em var(--focus);
    transform: scale(1.15);
  }
</style>
