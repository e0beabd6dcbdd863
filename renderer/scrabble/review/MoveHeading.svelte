<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { readKey } from '../../board/keyboard.ts';
  import { t } from '../../locale/messages.ts';
  import Button from '../../ui/Button.svelte';
  import type { ScrabbleClient } from '../common/client.ts';
  import RackTile from '../common/RackTile.svelte';
  import { spokenTiles } from '../common/wording.ts';
  import type { Move } from './moves.ts';

  interface Props {
    client: ScrabbleClient;
    move: Move;
    count: number;
    onpick: (at: number) => void;
  }

  /** Whose move it is and from which rack, between the steps to the moves on either side. */
  const { client, move, count, onpick }: Props = $props();
  const { at, line, graded } = $derived(move);

  function onkeydown(event: KeyboardEvent): void {
    const key = readKey(event);
    if (key?.is === 'arrow') onpick(at + key.by.col);
  }
</script>

<svelte:window {onkeydown} />

<div class="one-row">
  <Button
    icon={ChevronLeft}
    label={t('Previous move')}
    shortcut="ArrowLeft"
    disabledBecause={at === 0 ? t('This is the first move.') : undefined}
    onclick={() => onpick(at - 1)}
  />
  <div class="grow middle">
    <h2 class="clip" role="status">
      {t('Move {number} of {count}: {name}', { number: at + 1, count, name: client.nameOf(line.seat) })}
    </h2>
    {#if graded}
      <div class="rack" role="img" aria-label={t('Rack: {tiles}', { tiles: spokenTiles(graded.turn.rack) })}>
        {#each graded.turn.rack as face, index (index)}<RackTile {face} tileSet={client.game.setup.tileSet} />{/each}
      </div>
    {/if}
  </div>
  <Button
    icon={ChevronRight}
    label={t('Next move')}
    shortcut="ArrowRight"
    disabledBecause={at === count - 1 ? t('This is the last move.') : undefined}
    onclick={() => onpick(at + 1)}
  />
</div>

<style>
  .one-row {
    align-items: start;
  }
  .middle {
    align-self: center;
    container-type: inline-size;
  }
  h2 {
    font-size: 1rem;
    text-align: center;
  }
  .rack {
    display: flex;
    justify-content: center;
    margin-top: 0.15rem;
    font-size: min(2.1rem, 14cqw);
  }
</style>
