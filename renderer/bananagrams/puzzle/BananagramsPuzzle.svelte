<script lang="ts">
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
  import { untrack } from 'svelte';
  import { itemAt } from '../../../shared/base/lists.ts';
  import { allWords } from '../../board/words.ts';
  import { t } from '../../locale/messages.ts';
  import type { PuzzleProps } from '../../puzzles/client.svelte.ts';
  import Outcome from '../../puzzles/Outcome.svelte';
  import PuzzleTop from '../../puzzles/PuzzleTop.svelte';
  import { announce } from '../../ui/accessibility.ts';
  import Button from '../../ui/Button.svelte';
  import { formatClock, listed } from '../../ui/format.ts';
  import Notice from '../../ui/Notice.svelte';
  import { describeMissingWords } from '../../ui/refusals.ts';
  import GridPicture from '../common/GridPicture.svelte';
  import { GridEditor } from '../play/grid-editor.svelte.ts';
  import GridTable from '../play/GridTable.svelte';
  import { describeGrid, describeHand } from '../play/screen-reader.svelte.ts';
  import { moveTo, PuzzlePlayer } from './player.svelte.ts';

  const HELP = t(
    'Arrow keys move, Space turns, letters lay tiles and Enter calls Bananas. 1 reads your hand, and 2 your words.',
  );

  const props: PuzzleProps<'bananagrams'> = $props();
  const { client } = untrack(() => props);
  const { puzzle } = $derived(props);
  const player = untrack(() => new PuzzlePlayer(client, () => puzzle));
  const editor = new GridEditor(() => player.layout, player.move);
  editor.resume(client.storedFor('tab', 'undo'));

  /** Moved to the middle of the table. */
  const hint = $derived.by(() => {
    const [{ row, col } = { row: 0, col: 0 }] = puzzle.hint;
    return puzzle.hint.map((tile) => ({ ...tile, row: tile.row - row, col: tile.col - col - 2 }));
  });
  const isHintLaid = $derived(hint.every((tile) => editor.at(tile)?.face === tile.face));

  const task = $derived.by(() => {
    if (player.marks.length > 0) return describeMissingWords([...new Set(player.marks.map(({ text }) => text))]);
    if (hint.length > 0) return t('One solution grows from {words}.', { words: listed(allWords(hint)) });
    return t('Use every tile in one crossword. It can be done!');
  });
</script>

{#if puzzle.result && puzzle.answer}
  {const tiles = $derived(puzzle.result.solved ? itemAt(puzzle.tries, puzzle.tries.length - 1).tiles : puzzle.answer)}
  {const words = $derived(listed(allWords(tiles)))}
  <main class="tabletop banana over">
    <div class="top"><PuzzleTop {client} {puzzle} /></div>
    <div class="picture"><GridPicture grid={tiles.map((tile, id) => ({ ...tile, id }))} /></div>
    <div class="outcome">
      <Outcome {client} result={puzzle.result}>
        {puzzle.result.solved ? t('You made {words}.', { words }) : t('One way has {words}.', { words })}
      </Outcome>
    </div>
  </main>
  <Notice />
{:else}
  <main class="tabletop grid-screen banana">
    <div class="top">
      <PuzzleTop {client} {puzzle} time={formatClock(player.seconds * 1000)} />
      <p role="status" aria-label={t('State of the puzzle')}>{task}</p>
    </div>
    <GridTable
      {player}
      {editor}
      language={puzzle.language}
      savedOrder={client.storedFor('tab', 'hand')}
      help={HELP}
      onread={({ what }) =>
        announce(what === 'words' ? describeGrid(player.layout, player.marks) : describeHand(player.layout))}
    >
      <Notice within />
      {#snippet corner(show)}
        {#if !isHintLaid}
          <Button
            look="tool"
            icon={WandSparkles}
            onclick={() => (editor.deselect(), editor.move(moveTo(player.layout, hint)), show(hint))}
          >
            {t('Lay it out')}
          </Button>
        {/if}
      {/snippet}
      {#snippet call()}
        <Button look="primary" shortcut="Enter" disabledBecause={player.whyNotCall} onclick={() => player.call()}>
          {t('Bananas')}
        </Button>
      {/snippet}
    </GridTable>
  </main>
{/if}

<style>
  .over {
    --edge: 0.4rem;
    gap: 0.45rem;
    grid-template: 'top' auto 'table' minmax(0, 1fr) 'outcome' minmax(0, 1fr) / minmax(0, 1fr);
  }
  .top {
    grid-area: top;
  }
  /* A set height, so that the table never shifts under a finger. */
  p {
    display: grid;
    align-items: center;
    height: 2.4em;
    margin-top: 0.2rem;
    padding: 0 0.25rem;
    overflow: hidden;
    font-size: clamp(0.85rem, 4vmin, 1.1rem);
    font-weight: 800;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .picture {
    grid-area: table;
    font-size: 1.25rem;
  }
  .outcome {
    grid-area: outcome;
    padding-bottom: 3px;
    overflow-y: auto;
    touch-action: pan-y;
  }
  @media (orientation: landscape) {
    .over {
      grid-template: 'table top' auto 'table outcome' minmax(0, 1fr) / minmax(0, 1fr) clamp(18rem, 32vw, 26rem);
      column-gap: 1rem;
    }
  }
</style>
