<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { itemAt, sum } from '../../../shared/base/lists.ts';
  import type { Seat } from '../../../shared/core/game.ts';
  import type { SeatSummary } from '../../../shared/protocol/views.ts';
  import type { Review, ValuedChoice } from '../../../shared/scrabble/advice.ts';
  import type { View } from '../../../shared/scrabble/schemas.ts';
  import { readKey } from '../../board/keyboard.ts';
  import { useLookUp } from '../../table/look-up.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Board from '../common/Board.svelte';
  import RackTile from '../common/RackTile.svelte';
  import { describeChoice, spokenTiles } from '../common/wording.ts';
  import { choicesAt } from './review-choices.ts';
  import ScoreChart from './ScoreChart.svelte';

  interface Props {
    game: View;
    seats: readonly SeatSummary[];
    /** This device's seats. Somebody who had none is shown everyone's misses. */
    own: readonly Seat[];
    review: Review;
  }

  const { game, seats, own, review }: Props = $props();
  const lookUp = useLookUp();
  let at = $state(0);
  const turn = $derived(itemAt(review, at));
  let shown = $derived<ValuedChoice>(turn.done);
  const play = $derived(shown.kind === 'play' ? shown : undefined);

  const choices = $derived(choicesAt(turn));
  const bestValue = $derived(turn.best[0]?.value ?? turn.done.value);
  const lostBy = (seat: number): number => Math.round(sum(review.map((move) => (move.seat === seat ? move.cost : 0))));

  const MAX_MISSES = 3;
  /** A move that cost less than this was near enough the best. */
  const SMALLEST_MISS = 5;
  const missesOf = (player: Seat) =>
    review
      .map(({ seat, cost }, move) => ({ seat, cost, move }))
      .filter(({ seat, cost }) => seat === player && cost >= SMALLEST_MISS)
      .sort((a, b) => b.cost - a.cost)
      .slice(0, MAX_MISSES);
  const reviewed = $derived(own.length > 0 ? own : [...seats.keys()]);

  function stepBy(moves: number): void {
    at = Math.min(Math.max(at + moves, 0), review.length - 1);
  }

  function showBest(move: number): void {
    at = move;
    shown = choices[0] ?? turn.done;
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = readKey(event);
    if (key?.is === 'arrow') stepBy(key.by.col);
  }
</script>

<svelte:window {onkeydown} />

<div class="board">
  <Board game={{ ...game, board: turn.board, turns: [] }} tried={play?.tiles} triedScore={play?.score} />
</div>
<div class="card stack side">
  {#each reviewed as seat (seat)}
    {const misses = $derived(missesOf(seat))}
    {const label = $derived(own.length === 1 ? 'Biggest misses' : `${itemAt(seats, seat).name}’s biggest misses`)}
    {#if misses.length > 0}
      <div class="misses" role="group" aria-label={label}>
        <p class="small soft">{label}</p>
        {#each misses as { move, cost } (move)}
          <Button look="tool" pressed={move === at} onclick={() => showBest(move)}>
            Move {move + 1} <strong>−{Math.round(cost)}</strong>
          </Button>
        {/each}
      </div>
    {/if}
  {/each}
  <div class="one-row">
    <Button
      icon={ChevronLeft}
      label="Previous move"
      shortcut="ArrowLeft"
      disabledBecause={at === 0 ? 'This is the first move.' : undefined}
      onclick={() => stepBy(-1)}
    />
    <h2 role="status">Move {at + 1} of {review.length}: {itemAt(seats, turn.seat).name}</h2>
    <Button
      icon={ChevronRight}
      label="Next move"
      shortcut="ArrowRight"
      disabledBecause={at === review.length - 1 ? 'This is the last move.' : undefined}
      onclick={() => stepBy(1)}
    />
  </div>
  <div class="rack" role="img" aria-label="Rack: {spokenTiles(turn.rack)}">
    {#each turn.rack as face, index (index)}<RackTile {face} tileSet={game.setup.tileSet} />{/each}
  </div>
  <p aria-live="polite" aria-atomic="true">
    <strong>{describeChoice(turn.done)}</strong>{turn.withdrawn ? ' was challenged off, and' : ''}
    {turn.cost < 0.5 ? 'was as good as any.' : `cost about ${Math.round(turn.cost)}.`}
  </p>
  <div role="group" aria-label="Best choices">
    <p class="line small soft" aria-hidden="true">
      <span>Choice</span><span>Keeps</span><span>Score</span><span>Cost</span>
    </p>
    {#each choices as choice, index (index)}
      <button class="line" aria-pressed={choice === shown} onclick={() => (shown = choice)}>
        <span class="clip">
          <strong>{describeChoice(choice)}</strong>
          {#if choice === turn.done}<em>chosen</em>{/if}
        </span>
        <span class="small soft"><span class="sr-only">keeps</span> {choice.leave.join('')}</span>
        <span><span class="sr-only">scores</span> {choice.kind === 'play' ? choice.score : 0}</span>
        <span>
          {#if index === 0}best{:else}<span class="sr-only">costs</span>
            {Math.round(Math.max(bestValue - choice.value, 0))}{/if}
        </span>
      </button>
    {/each}
  </div>
  {#if play?.masked}
    <p class="small soft">This play makes a word that may offend, so its letters are hidden.</p>
  {:else if play && lookUp.isOpen}
    {const word = $derived(play.word.toUpperCase())}
    <Button look="quiet" icon={BookOpen} onclick={() => lookUp.show([word])}>Meaning of {word}</Button>
  {/if}
  <ScoreChart {review} setup={game.setup} {seats} {at} />
  <p class="small soft">
    Cost counts the points scored and the worth of the tiles kept. Over the game:
    {seats.map(({ name }, seat) => `${name} ${lostBy(seat)}`).join(', ')}.
  </p>
</div>

<style>
  .board {
    aspect-ratio: 1;
  }
  /* The board stays in sight while the choices scroll, wherever that leaves room for them. */
  @media (orientation: landscape), (max-aspect-ratio: 3 / 5) {
    .board {
      position: sticky;
      top: 4px;
      z-index: 1;
    }
  }
  @media (max-aspect-ratio: 3 / 5) {
    .side :global(button) {
      scroll-margin-top: calc(100vw + 0.5rem);
    }
  }
  .side {
    gap: 0.5rem;
    padding: 0.75rem;
  }
  .misses {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-columns: 4.2rem;
    grid-auto-flow: column;
    align-items: center;
    gap: 0.3rem;
  }
  .misses strong {
    display: block;
    font-size: 1rem;
  }
  h2 {
    flex: 1;
    font-size: 1.1rem;
    text-align: center;
  }
  .rack {
    display: flex;
    justify-content: center;
    font-size: 2.2rem;
  }
  .line {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) 4.2rem 2.9rem 2.7rem;
    align-items: center;
    width: 100%;
    padding: 0 0.4rem;
    border-radius: 10px;
    text-align: right;
  }
  button.line {
    min-height: var(--target);
  }
  .line > :first-child {
    text-align: left;
  }
  [aria-pressed='true'] {
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 2px var(--accent-ink);
  }
  em {
    color: var(--accent-ink);
    font-size: 0.8em;
    font-style: normal;
  }
</style>
