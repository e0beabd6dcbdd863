<script lang="ts">
  import { untrack } from 'svelte';
  import type { Square } from '../../../shared/grid/grid.ts';
  import { viewAfter } from '../../../shared/scrabble/scorekeeper/sheet.ts';
  import Arrow from '../../board/Arrow.svelte';
  import type { Press } from '../../board/pointer.ts';
  import { plural, t } from '../../locale/messages.ts';
  import Board, { boardCamera } from '../../scrabble/common/Board.svelte';
  import { hasClocks } from '../../scrabble/common/client.ts';
  import Players from '../../scrabble/common/Players.svelte';
  import SidePanel from '../../scrabble/common/SidePanel.svelte';
  import ClockBar from '../clock/ClockBar.svelte';
  import { hasKeyboard } from '../sheet/keyboard.ts';
  import { describeNote, oddityOn, slipsIn } from '../sheet/record-wording.ts';
  import type { WayProps } from '../sheet/way.svelte.ts';
  import EntryLine from './EntryLine.svelte';
  import IncompleteNote from './IncompleteNote.svelte';
  import RecordNotes from './RecordNotes.svelte';

  /** With the board: words are typed, placed and scored. */
  const { client, turnEntry, photos, bar, cover, outcome, onchallenge, onend }: WayProps = $props();
  const { game, table, nameOf } = $derived(client);
  const { correction, reading, candidate, isUnedited, change } = $derived(turnEntry);
  const camera = boardCamera(untrack(() => game.setup.layout));
  let entryLine: EntryLine | undefined = $state();

  /** A new word is tried on the board as it was before its turn. Otherwise the chosen turn is on it. */
  const keepsTiles = $derived(
    correction?.type !== 'insert' && (isUnedited || reading.kind === 'entry' || change?.type === 'remove'),
  );
  const shown = $derived(correction ? viewAfter(game, correction.line + Number(keepsTiles)) : game);
  const slips = $derived(slipsIn(game, nameOf));

  function pressOnBoard(square: Square): Press {
    return {
      tap() {
        turnEntry.tapSquare(square);
        // After the click that follows, which takes the focus away.
        setTimeout(() => entryLine?.focus());
      },
    };
  }
</script>

<main {@attach () => untrack(() => void ((hasKeyboard() || !photos.areInUse) && entryLine?.focus()))}>
  <h1 class="sr-only">{t('Scorekeeper')}</h1>
  <div class={['top', { pair: table.seats.length === 2 }]}>
    {@render bar()}
    <Players {client} afterLine={correction?.type === 'edit' && isUnedited ? correction.line : undefined} />
  </div>
  <div class="entry stack">
    <EntryLine bind:this={entryLine} {client} {turnEntry} {photos} {onchallenge} {onend} />
    {#if hasClocks(game)}<ClockBar {client} compact={!hasKeyboard()} />{/if}
    {@render outcome()}
    {#if slips[0]}
      <p class="card slips small" role="note">
        {slips[0].text}
        {slips.length > 1
          ? plural(slips.length, 'The sheet marks {count} such slip.', 'The sheet marks {count} such slips.')
          : ''}
      </p>
    {/if}
  </div>
  <div class="board">
    <Board
      game={shown}
      {camera}
      tried={isUnedited ? [] : candidate?.tiles}
      triedScore={candidate?.score.total}
      pressOn={game.result && (!correction || isUnedited) ? undefined : pressOnBoard}
      overlay={cover}
    >
      {#if reading.kind === 'unfinished' && reading.at}<Arrow cursor={reading.at} overTile />{/if}
    </Board>
  </div>
  <div class="card sheet">
    <SidePanel
      {game}
      seats={table.seats}
      editing={{
        picked: correction?.line,
        onpick: (line) => turnEntry.correct('edit', line),
        oddityOn: (line) => oddityOn(game, line, nameOf),
        notesOn: (line) => game.turns[line]?.notes?.map(describeNote) ?? [],
      }}
    >
      <RecordNotes {game} {nameOf} />
      <IncompleteNote gaps={game.gaps} />
    </SidePanel>
  </div>
</main>

<style>
  main {
    display: grid;
    grid-template: 'top' 'entry' 'board' 'sheet' / minmax(0, 1fr);
    gap: 0.5rem;
    padding: 0.45rem 4px;
  }
  .top {
    display: grid;
    grid-area: top;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }
  .entry {
    grid-area: entry;
    gap: 0.5rem;
  }
  .board {
    grid-area: board;
    aspect-ratio: 1;
  }
  .sheet {
    display: grid;
    grid-area: sheet;
    grid-template-rows: auto minmax(0, 1fr);
    padding: 0.4rem;
  }
  .slips {
    padding: 0.5rem 0.75rem;
    color: var(--bad);
  }
  /* A tablet has room for the sheet beside the line, and for the whole board beneath. */
  @media (orientation: portrait) and (min-width: 700px) {
    main {
      height: 100dvh;
      grid-template: 'top top' auto 'entry sheet' auto 'board board' minmax(0, 1fr) / 3fr 2fr;
      gap: 0.75rem;
      padding: 1rem;
    }
    .board {
      aspect-ratio: auto;
    }
    .sheet {
      contain: size;
    }
  }
  /* On a phone on its side the board stays in sight while the rest scrolls. */
  @media (orientation: landscape) and (max-height: 500px) {
    main {
      grid-template: 'board top' auto 'board entry' auto 'board sheet' 1fr / minmax(0, calc(100dvh - 0.9rem)) minmax(
          19rem,
          1fr
        );
    }
    .board {
      position: sticky;
      top: 0.45rem;
      align-self: start;
    }
  }
  @media (orientation: landscape) and (min-height: 501px) {
    main {
      --least-player: 40%;
      height: 100dvh;
      grid-template:
        'board top' auto
        'board entry' auto
        'board sheet' minmax(0, 1fr)
        / minmax(0, calc(100dvh - 2rem)) clamp(21rem, 35vw, 30rem);
      justify-content: center;
      gap: 0.6rem 1.25rem;
      padding: 1rem;
    }
    .board {
      aspect-ratio: auto;
    }
  }
  /* A laptop stands at the side of the table, so its scores and clocks are read from a chair away. */
  @media (min-width: 1100px) and (min-height: 700px) {
    .pair {
      --least-player: 100%;
    }
    .pair > :global(ul) {
      font-size: 1.45rem;
    }
  }
</style>
