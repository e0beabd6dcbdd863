<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { onMount, untrack } from 'svelte';
  import { itemAt } from '../../../shared/base/lists.ts';
  import { sameSquare } from '../../../shared/grid/grid.ts';
  import type { Choice, CoachedChoice, Review } from '../../../shared/scrabble/advice.ts';
  import { boardOf } from '../../../shared/scrabble/scorekeeper/sheet.ts';
  import { useHost } from '../../link/host-client.svelte.ts';
  import { t } from '../../locale/messages.ts';
  import { useLookUp } from '../../table/look-up.svelte.ts';
  import { stored } from '../../ui/browser.ts';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Board from '../common/Board.svelte';
  import ButtonRow from '../common/ButtonRow.svelte';
  import type { ScrabbleClient } from '../common/client.ts';
  import { describeTurn, mainWord } from '../common/wording.ts';
  import Choices from './Choices.svelte';
  import { choiceMade, isSame } from './choices.ts';
  import Graph from './Graph.svelte';
  import Header from './Header.svelte';
  import MoveHeading from './MoveHeading.svelte';
  import { canTryAgain, isMiss, missesOf, movesOf } from './moves.ts';
  import { Place } from './place.svelte.ts';
  import Progress from './Progress.svelte';
  import { Refinement } from './refinement.svelte.ts';
  import Scores from './Scores.svelte';
  import Summary from './Summary.svelte';
  import TryAgain from './TryAgain.svelte';
  import Verdict from './Verdict.svelte';
  import { describeLimits } from './wording.ts';

  interface Props {
    client: ScrabbleClient;
    review: Review;
    /** The name of the way out. */
    back: string;
    onclose: () => void;
  }

  const { client, review, back, onclose }: Props = $props();
  const host = useHost();
  const lookUp = useLookUp();
  const table = untrack(() => client.table.id);
  const ask = (move: number, tried?: Choice) => host.ask({ about: 'review-turn', table, move, tried });
  const refinement = new Refinement(
    untrack(() => review),
    ask,
    (): number | undefined => graded?.number,
  );
  const { game, nameOf } = $derived(client);
  const moves = $derived(movesOf(game, review, refinement.answers));
  const place = new Place(stored('tab', `${host.endpoint.storageKey}.review.${table}`), () => moves.length);
  const { at } = $derived(place);
  const move = $derived(itemAt(moves, at));
  const { line, graded } = $derived(move);
  const players = $derived([...new Set([...client.seats, ...client.table.seats.keys()])]);

  /** Until it is asked for, the answer to a miss stays hidden, so that it is worth trying again. */
  let showsAnswers = $state(false);
  let picked = $state.raw<{ at: number; choice: CoachedChoice }>();
  const missed = $derived(graded !== undefined && isMiss(graded.coaching));
  const made = $derived(graded && choiceMade(graded));
  const shown = $derived.by(() => {
    const choice = picked?.at === at && (showsAnswers || !missed) ? picked.choice : undefined;
    return (
      (choice && graded?.coaching.best.find((best) => isSame(best, choice) && !isSame(best, made ?? best))) ?? made
    );
  });
  const play = $derived.by(() => {
    if (shown) return shown.kind === 'play' ? shown : undefined;
    return line.type === 'played'
      ? { ...line, word: mainWord(line), score: line.score.total, masked: false }
      : undefined;
  });
  const board = $derived.by(() => {
    const laid = boardOf(game.turns.slice(0, move.index));
    return game.board.filter((tile) => laid.some((square) => sameSquare(square, tile)));
  });
  const hasBoard = $derived(game.board.length > 0 || review.length > 0);

  onMount(() => {
    refinement.start();
    return () => refinement.stop();
  });

  function toggleAnswers(): void {
    showsAnswers = !showsAnswers;
    picked = graded && { at, choice: itemAt(graded.coaching.best, 0) };
  }

  /** On a phone, the summaries are a screen below the move. */
  function goUpTo(to: number): void {
    place.goTo(to);
    scrollTo(0, 0);
  }
</script>

{#if place.isTrying && canTryAgain(move)}
  {const next = $derived(missesOf(moves, line.seat).find((miss) => miss.at > at))}
  {#key at}
    <TryAgain {client} {move} {ask} onnext={next && (() => place.tryAgain(next.at))} onclose={place.stopTrying} />
  {/key}
{:else}
  <main class={{ 'has-board': hasBoard }}>
    <div style:grid-area="header">
      <Header title={t('Review')} {back} onback={onclose}><Progress {refinement} /></Header>
    </div>
    {#if hasBoard}
      <div class="board" style:grid-area="board">
        <Board game={{ ...game, board, turns: [] }} tried={play?.tiles} triedScore={play?.score} />
      </div>
    {/if}
    <div class="card graph" style:grid-area="graph"><Graph {client} {moves} {at} onpick={place.goTo} /></div>
    <div class="card stack move" style:grid-area="move">
      <MoveHeading {client} {move} count={moves.length} onpick={place.goTo} />
      <div aria-live="polite" aria-atomic="true">
        {#if graded && made}
          <Verdict {...graded} choice={made} {nameOf} isFirstLook={refinement.awaits(graded.number)} />
        {:else}
          <p>{describeTurn(line, nameOf)} <span class="soft">{t('This move is not graded.')}</span></p>
        {/if}
      </div>
      {#if graded && made && shown}
        <ButtonRow>
          {#if canTryAgain(move)}
            <Button look={missed ? 'primary' : 'plain'} icon={RotateCcw} onclick={() => place.tryAgain(at)}>
              {t('Try again')}
            </Button>
          {/if}
          {#if missed}
            <Button icon={showsAnswers ? EyeOff : Eye} once onclick={toggleAnswers}>
              {showsAnswers ? t('Hide the best') : t('Show the best')}
            </Button>
          {/if}
        </ButtonRow>
        {#if showsAnswers || !missed}
          <Choices {graded} {made} {shown} onshow={(choice) => (picked = { at, choice })} />
        {/if}
      {/if}
      {#if players.length === 2}
        <Scores seats={client.table.seats} scores={move.scores} label={t('Scores after this move')} />
      {/if}
      {#if play?.masked}
        <p class="small soft">{t('This play makes a word that may offend, so its letters are hidden.')}</p>
      {:else if play && lookUp.isOpen}
        {const word = $derived(play.word.toUpperCase())}
        <Button look="quiet" icon={BookOpen} onclick={() => lookUp.show([word])}>
          {t('Meaning of {words}', { words: word })}
        </Button>
      {/if}
    </div>
    <div class="stack players" style:grid-area="players">
      {#each describeLimits(moves, players.length) as limit (limit)}<p class="card small limit">{limit}</p>{/each}
      {#each players as seat (seat)}
        <Summary {client} {moves} {seat} {at} onpick={goUpTo} ontry={place.tryAgain} />
      {/each}
    </div>
  </main>
  <Notice />
{/if}

<style>
  main {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    max-width: 44rem;
    margin: auto;
    padding: clamp(4px, 1.5vmin, 1rem);
  }
  .board {
    aspect-ratio: 1;
  }
  .graph,
  .move,
  .limit {
    padding: 0.6rem 0.75rem;
  }
  .move,
  .players {
    gap: 0.5rem;
  }
  /* The board stays in sight while the choices scroll, wherever that leaves room for them. */
  @media (orientation: landscape), (max-aspect-ratio: 1 / 2) {
    .board {
      position: sticky;
      top: 4px;
      z-index: 1;
    }
  }
  @media (max-aspect-ratio: 1 / 2) {
    .has-board :global(:is(button, [role='slider'])) {
      scroll-margin-top: calc(100vw + 0.5rem);
    }
  }
  @media (orientation: landscape) {
    .has-board {
      display: grid;
      grid-template:
        'board header' auto
        'board graph' auto
        'board move' auto
        'board players' 1fr
        / minmax(0, calc(100dvh - 1.5rem)) clamp(19rem, 40vw, 26rem);
      align-items: start;
      justify-content: center;
      column-gap: 1rem;
      max-width: none;
    }
  }
  @media (orientation: landscape) and (min-width: 75rem) {
    .has-board {
      grid-template:
        'header header header' auto
        'players board graph' auto
        'players board move' 1fr
        / 18rem minmax(0, calc(100dvh - 5.5rem)) clamp(21.5rem, 25vw, 28rem);
    }
  }
</style>
