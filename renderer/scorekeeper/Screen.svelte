<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Wrench from '@lucide/svelte/icons/wrench';
  import { untrack } from 'svelte';
  import type { Square } from '../../shared/grid/grid.ts';
  import type { Scorekeeper } from '../../shared/scrabble/scorekeeper/game.ts';
  import { viewAfter } from '../../shared/scrabble/scorekeeper/sheet.ts';
  import Arrow from '../board/Arrow.svelte';
  import type { Press } from '../board/pointer.ts';
  import TableMenu from '../frame/TableMenu.svelte';
  import Board, { boardCamera } from '../scrabble/common/Board.svelte';
  import { hasClocks } from '../scrabble/common/client.ts';
  import Players from '../scrabble/common/Players.svelte';
  import SidePanel from '../scrabble/common/SidePanel.svelte';
  import ExportButtons from '../scrabble/results/ExportButtons.svelte';
  import GameResult from '../scrabble/results/GameResult.svelte';
  import type { TableClient } from '../table/client.svelte.ts';
  import PauseCover from '../table/PauseCover.svelte';
  import Button from '../ui/Button.svelte';
  import { dialogs } from '../ui/dialogs.svelte.ts';
  import Notice from '../ui/Notice.svelte';
  import { keepScreenOn } from '../ui/wake-lock.svelte.ts';
  import { announceGame, playCues } from './announcements.svelte.ts';
  import EntryLine from './board/EntryLine.svelte';
  import IncompleteNote from './board/IncompleteNote.svelte';
  import { ChallengeFlow } from './challenge/challenge-flow.svelte.ts';
  import Challenges from './challenge/Challenges.svelte';
  import RulingOverlay from './challenge/RulingOverlay.svelte';
  import ClockBar from './clock/ClockBar.svelte';
  import { pressClock } from './clock/press.ts';
  import CorrectionsDialog from './sheet/CorrectionsDialog.svelte';
  import EndDialog from './sheet/EndDialog.svelte';
  import { TurnEntry } from './sheet/turn-entry.svelte.ts';
  import { describeSlip, noteOnLine, typedLine } from './sheet/wording.ts';

  const props: { client: TableClient<Scorekeeper> } = $props();
  const client = untrack(() => props.client);
  const { game, table } = $derived(client);
  const turnEntry = new TurnEntry(client);
  const { correction, reading, candidate } = $derived(turnEntry);
  const camera = boardCamera(client.game.setup.layout);
  const challenge = new ChallengeFlow(client, () => turnEntry.clear());
  const { ruling } = challenge;
  let entryLine: EntryLine | undefined = $state();
  let dialog = $state<'end' | 'corrections' | null>(null);
  keepScreenOn();
  announceGame(client);
  playCues(client, () => ruling.current);

  const isUnedited = $derived(correction?.type === 'edit' && turnEntry.text === typedLine(game, correction.line));
  const shown = $derived(correction ? viewAfter(game, correction.line + Number(isUnedited)) : game);

  function pressOnBoard(square: Square): Press {
    return {
      tap() {
        turnEntry.tapSquare(square);
        // After the click that follows, which takes the focus away.
        setTimeout(() => entryLine?.focus());
      },
    };
  }

  // Typing goes to the entry line, wherever the focus is.
  function onkeydown({ key, target, ctrlKey, metaKey }: KeyboardEvent): void {
    const isForButton = key === ' ' && target instanceof HTMLButtonElement;
    if (key === 'Escape') ruling.current = null;
    if (dialogs.open.length > 0 || ctrlKey || metaKey || isForButton) return;
    if (key.length === 1 || key === 'ArrowUp') entryLine?.focus();
  }
</script>

<svelte:window {onkeydown} />

<GameResult {client} canReview={game.turns.some(({ rack }) => rack)} startsShown={game.source === null}>
  {#snippet children(showResult)}
    <main {@attach () => untrack(() => entryLine?.focus())}>
      <h1 class="sr-only">Scorekeeper</h1>
      <div class={['top', { pair: table.seats.length === 2 }]}>
        <Players {client} />
        <TableMenu {client}>
          {#snippet children(then)}
            {#if game.result}
              <Button icon={RotateCcw} onclick={then(() => void client.act({ type: 'reopen' }))}>Play on</Button>
            {:else}
              <Button icon={Wrench} onclick={then(() => (dialog = 'corrections'))}>Corrections</Button>
            {/if}
          {/snippet}
          {#snippet footer()}<ExportButtons {client} />{/snippet}
        </TableMenu>
      </div>
      <div class="entry stack">
        <EntryLine
          bind:this={entryLine}
          {client}
          {turnEntry}
          onchallenge={(line, words) => challenge.begin(line, words)}
          onend={() => (dialog = 'end')}
          onclock={hasClocks(game) ? () => pressClock(client) : undefined}
        />
        {#if hasClocks(game)}<ClockBar {client} />{/if}
        <IncompleteNote gaps={game.gaps} />
        {#if game.result}<Button look="primary" onclick={showResult}>Result and record</Button>{/if}
        {#if game.source?.slips[0]}
          {const { length, 0: slip } = $derived(game.source.slips)}
          <p class="card slips small" role="note">
            {slip && describeSlip(slip)}
            {length > 1 ? `The sheet marks ${length} such slips.` : ''}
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
        >
          {#if reading.kind === 'unfinished' && reading.at}<Arrow cursor={reading.at} overTile />{/if}
          {#snippet overlay()}
            {#if table.pause}<PauseCover pause={table.pause} onresume={() => client.resume()} />{/if}
            {#if ruling.current}<RulingOverlay
                {client}
                ruling={ruling.current}
                onclose={() => (ruling.current = null)}
              />{/if}
          {/snippet}
        </Board>
      </div>
      <div class="card sheet">
        <SidePanel
          {game}
          seats={table.seats}
          editing={{
            picked: correction?.line,
            onpick: (line) => turnEntry.correct('edit', line),
            noteOn: (line) => noteOnLine(game, line),
          }}
        />
      </div>
    </main>
  {/snippet}
</GameResult>
<Notice />

{#if dialog === 'end'}
  <EndDialog {client} onclose={() => (dialog = null)} />
{:else if dialog === 'corrections'}
  <CorrectionsDialog {client} onclose={() => (dialog = null)} />
{/if}
<Challenges {client} {challenge} />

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
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: 0.35rem;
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
