<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Wrench from '@lucide/svelte/icons/wrench';
  import { untrack } from 'svelte';
  import { range } from '../../../shared/core/lists.ts';
  import type { Scorekeeper } from '../../../shared/scrabble/scorekeeping/types.ts';
  import { viewAfter } from '../../../shared/scrabble/scorekeeping/view.ts';
  import Arrow from '../../board/Arrow.svelte';
  import Aftermath from '../../scrabble/Aftermath.svelte';
  import Board, { boardCamera } from '../../scrabble/Board.svelte';
  import Keepsakes from '../../scrabble/Keepsakes.svelte';
  import Notebook from '../../scrabble/Notebook.svelte';
  import Players from '../../scrabble/Players.svelte';
  import PauseCover from '../../table/PauseCover.svelte';
  import type { Sitting } from '../../table/sitting.svelte.ts';
  import TableMenu from '../../table/TableMenu.svelte';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { notify } from '../../ui/notice.svelte.ts';
  import { wordRefusal } from '../../ui/refusal-wording.ts';
  import { keepLit } from '../keep-lit.svelte.ts';
  import ChallengeDialog from './ChallengeDialog.svelte';
  import ClockBar from './ClockBar.svelte';
  import CorrectionsDialog from './CorrectionsDialog.svelte';
  import EndDialog from './EndDialog.svelte';
  import EntryLine from './EntryLine.svelte';
  import Gaps from './Gaps.svelte';
  import { Pencil } from './pencil.svelte.ts';
  import { freshRuling, wordsOfLine } from './ruling.svelte.ts';
  import RulingCover from './RulingCover.svelte';
  import { noteOnLine, typedLine, wordSlip } from './wording.ts';

  const props: { sitting: Sitting<Scorekeeper> } = $props();
  const sitting = untrack(() => props.sitting);
  const { game, table, nameOf } = $derived(sitting);
  const pencil = new Pencil(sitting);
  const { correction, reading, candidate } = $derived(pencil);
  const camera = boardCamera(sitting.game.setup.layout);
  const ruling = freshRuling(() => game);
  let entry: EntryLine | undefined = $state();
  let dialog = $state<'end' | 'corrections' | { challenging: number } | null>(null);
  keepLit();

  const hasClocks = $derived(!game.result && game.setup.seats.some(({ timer }) => timer.kind !== 'off'));
  const isOnlyLooking = $derived(correction?.type === 'edit' && pencil.text === typedLine(game, correction.line));
  const shown = $derived(correction ? viewAfter(game, correction.line + Number(isOnlyLooking)) : game);
  const rivalsAt = (line: number): number[] =>
    range(table.seats.length).filter((seat) => seat !== game.turns[line]?.seat);

  function pressClock(): void {
    if (table.pause) sitting.resume();
    else
      void sitting.act(game.stoppedAt === null ? { type: 'pass-clock', seat: game.toMove } : { type: 'start-clock' });
  }

  function judge(line: number, by: number, words?: readonly string[]): void {
    dialog = null;
    pencil.clear();
    void sitting.act({ type: 'challenge', turn: game.turn, line, by, words });
  }

  /** It asks only for what it cannot know: the words of a bare score, or which of several players challenges. */
  function challenge(line = game.openMove ?? -1, words?: readonly string[]): void {
    const play = game.turns[line];
    const [by = 0, other] = rivalsAt(line);
    if (!play || !('verdict' in play)) return notify(wordRefusal({ code: 'nothing-to-challenge' }), 'refusal');
    if (play.verdict) return void (ruling.current = { line, verdict: play.verdict, words: wordsOfLine(game, line) });
    if (other === undefined && (words?.length || (play.type === 'played' && game.gaps.length === 0)))
      return judge(line, by, words);
    if (hasClocks) void sitting.act({ type: 'stop-clock' });
    dialog = { challenging: line };
  }

  function pick(line: number): void {
    pencil.correct('edit', line);
    if (matchMedia('(hover: hover)').matches) entry?.focus();
  }

  // Wherever the focus has strayed, typing belongs to the line.
  function type({ key, target, ctrlKey, metaKey }: KeyboardEvent): void {
    const isForButton = key === ' ' && target instanceof HTMLButtonElement;
    if (key === 'Escape') ruling.current = null;
    if (document.querySelector('dialog[open]') || ctrlKey || metaKey || isForButton) return;
    if (key.length === 1 || key === 'ArrowUp') entry?.focus();
  }
</script>

<svelte:window onkeydown={type} />

<Aftermath {sitting} canReview={game.turns.some(({ rack }) => rack)} startsShown={game.source === null}>
  {#snippet children(showResult)}
    <main {@attach () => untrack(() => entry?.focus())}>
      <h1 class="unseen">Scorekeeper</h1>
      <div class="top">
        <Players {sitting} />
        <TableMenu {sitting}>
          {#snippet children(then)}
            {#if game.result}
              <Button icon={RotateCcw} onclick={then(() => void sitting.act({ type: 'reopen' }))}>Play on</Button>
            {:else}
              <Button icon={Wrench} onclick={then(() => (dialog = 'corrections'))}>Corrections</Button>
            {/if}
            <Keepsakes {sitting} />
          {/snippet}
        </TableMenu>
      </div>
      <div class="entry stack">
        <EntryLine
          bind:this={entry}
          {sitting}
          {pencil}
          onchallenge={challenge}
          onend={() => (dialog = 'end')}
          onclock={hasClocks ? pressClock : undefined}
        />
        {#if hasClocks}<ClockBar {sitting} onpress={pressClock} />{/if}
        <Gaps gaps={game.gaps} />
        {#if game.result}<Button look="primary" onclick={showResult}>Result and record</Button>{/if}
        {#if game.source?.slips[0]}
          {const { length, 0: slip } = $derived(game.source.slips)}
          <p class="card slips small" role="note">
            {slip && wordSlip(slip)}
            {length > 1 ? `The sheet marks ${length} such slips.` : ''}
          </p>
        {/if}
      </div>
      <div class="board">
        <Board
          game={shown}
          {camera}
          tried={isOnlyLooking ? [] : candidate?.tiles}
          triedScore={candidate?.score.total}
          pressOn={(square) => ({ tap: () => [pencil.point(square), setTimeout(() => entry?.focus())] })}
        >
          {#if reading.kind === 'unfinished' && reading.at}<Arrow cursor={reading.at} overTile />{/if}
          {#snippet cover()}
            {#if table.pause}<PauseCover pause={table.pause} onresume={() => sitting.resume()} />{/if}
            {#if ruling.current}<RulingCover
                {sitting}
                ruling={ruling.current}
                onclose={() => (ruling.current = null)}
              />{/if}
          {/snippet}
        </Board>
      </div>
      <div class="card sheet">
        <Notebook
          {game}
          seats={table.seats}
          editing={{ picked: correction?.line, onpick: pick, noteOn: (line) => noteOnLine(game, line) }}
        />
      </div>
    </main>
  {/snippet}
</Aftermath>
<Notice />

{#if dialog === 'end'}
  <EndDialog {sitting} onclose={() => (dialog = null)} />
{:else if dialog === 'corrections'}
  <CorrectionsDialog {sitting} onclose={() => (dialog = null)} />
{:else if dialog}
  {const line = $derived(dialog.challenging)}
  <ChallengeDialog
    known={wordsOfLine(game, line)}
    challengers={rivalsAt(line)}
    {nameOf}
    onjudge={(by, words) => judge(line, by, words)}
    onclose={() => (dialog = null)}
  />
{/if}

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
</style>
