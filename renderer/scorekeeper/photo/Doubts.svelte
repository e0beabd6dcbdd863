<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { keyOf, type Square } from '../../../shared/grid/grid.ts';
  import type { Doubt, Letter } from '../../../shared/scrabble/scorekeeper/photo/comparison.ts';
  import Tile from '../../board/Tile.svelte';
  import { plural, t } from '../../locale/messages.ts';
  import { squareName } from '../../scrabble/common/coordinates.ts';
  import Button from '../../ui/Button.svelte';
  import Crop from './Crop.svelte';
  import { describeLetter } from './wording.ts';

  interface Props {
    src: string;
    doubts: readonly Doubt[];
    onmend: (square: Square, letter: Letter | null) => void;
    onother: (square: Square) => void;
  }

  /** The marked squares, each beside what it may be. */
  const { src, doubts, onmend, onother }: Props = $props();
  const SHOWN = { squares: 4, choices: 3 };
  const isTile = ({ choices }: Doubt): number => Number(choices[0] !== null);
  const listed = $derived(doubts.toSorted((a, b) => isTile(b) - isTile(a)).slice(0, SHOWN.squares));
</script>

<ul class="stack" aria-label={t('Doubtful squares')}>
  {#each listed as doubt (keyOf(doubt))}
    {const square = $derived(squareName(doubt))}
    <li aria-label={square}>
      <span class="crop"><Crop {src} square={doubt} margin={0.15} /></span>
      <span class="grow">
        <strong>{square}?</strong>{#if doubt.why === 'differs'}<small>{t('Not as on the sheet')}</small>{/if}
      </span>
      {#each doubt.choices.slice(0, SHOWN.choices) as letter, index (index)}
        <button
          class={['choice centred', { empty: !letter }]}
          aria-label="{square}: {describeLetter(letter)}"
          aria-pressed={index === 0}
          onclick={() => onmend(doubt, letter)}
        >
          {#if letter}<Tile {...letter} look={index === 0 ? 'fresh' : 'plain'} />{:else}{t('No tile')}{/if}
          {#if index === 0}<Check size={16} strokeWidth={4} />{/if}
        </button>
      {/each}
      <Button
        look="quiet"
        icon={Ellipsis}
        label={t('{square}: something else', { square })}
        onclick={() => onother(doubt)}
      />
    </li>
  {/each}
  {#if doubts.length > listed.length}
    <li class="more small">
      {plural(doubts.length - listed.length, '{count} more square is marked.', '{count} more squares are marked.')}
      {doubts.length > 3 * SHOWN.squares ? t('A sharper photo may be quicker.') : ''}
    </li>
  {/if}
</ul>

<style>
  ul {
    gap: 0.25rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 2px;
    padding: 0.2rem 0 0.2rem 0.2rem;
    border-radius: 12px;
    background: var(--paper-sunk);
  }
  .more {
    justify-content: center;
    padding: 0.4rem;
    text-align: center;
  }
  .crop {
    margin-right: 0.25rem;
    font-size: 34px;
  }
  small {
    display: block;
    color: var(--ink-soft);
    font-size: 0.72rem;
    line-height: 1.05;
  }
  .choice {
    position: relative;
    flex: none;
    width: var(--target);
    height: var(--target);
    border-radius: 8px;
    font-size: var(--target);
  }
  .empty {
    border: 2px dashed var(--line-strong);
    font-size: 11px;
    font-weight: 800;
    line-height: 1;
  }
  .choice :global(svg) {
    position: absolute;
    top: -3px;
    right: -2px;
    padding: 2px;
    border-radius: 50%;
    background: var(--chosen);
    color: var(--on-chosen);
  }
</style>
