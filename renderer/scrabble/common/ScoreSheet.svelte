<script lang="ts" module>
  /** For a sheet whose lines can be chosen, to be corrected. */
  export interface Editing {
    readonly picked: number | undefined;
    readonly onpick: (line: number) => void;
    readonly oddityOn: (line: number) => string;
    /** What an opened record says about the turn. */
    readonly notesOn: (line: number) => readonly string[];
  }
</script>

<script lang="ts">
  import { itemAt } from '../../../shared/base/lists.ts';
  import type { SeatSummary } from '../../../shared/protocol/views.ts';
  import type { View } from '../../../shared/scrabble/schemas.ts';
  import { pointsOf } from '../../../shared/scrabble/score.ts';
  import { BLANK } from '../../../shared/words/tile-sets.ts';
  import { t } from '../../locale/messages.ts';
  import { useLookUp } from '../../table/look-up.svelte.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import { formatPoints, formatSigned } from '../../ui/format.ts';
  import { scoreAfter } from './client.ts';
  import { formatCoordinate } from './coordinates.ts';
  import { formatMultiplier, handicapSentences } from './handicap.ts';
  import { describeNonPlay, describeVerdict, listWords, mainWord, wordsOf } from './wording.ts';

  const { game, seats, editing }: { game: View; seats: readonly SeatSummary[]; editing?: Editing } = $props();
  const nameOf = (seat: number): string => seats[seat]?.name ?? '';
  const lookUp = useLookUp();

  function keepInView(button: HTMLElement): void {
    if (matchMedia('(hover: hover)').matches) button.scrollIntoView({ block: 'nearest' });
  }
</script>

<ol aria-label={t('Moves')}>
  {#each [...game.turns.entries()].reverse() as [number, turn] (number)}
    <li>
      <span class="who"><Avatar {...itemAt(seats, turn.seat)} /></span>
      <p>
        {#if editing}<span class="aside">{number + 1}.</span>{/if}
        <span class="sr-only">{nameOf(turn.seat)}:</span>
        {#if turn.type === 'played'}
          <strong class={{ struck: turn.verdict?.good === false }}>{mainWord(turn)}</strong>
          <span class="aside">
            {[formatCoordinate(turn.at), ...wordsOf(turn).slice(1)].join(' · ')}
            {#if turn.score.bonus > 0}· {t('all seven, +{bonus}', { bonus: turn.score.bonus })}{/if}
            {#if turn.score.multiplied}· {turn.score.multiplied.from} {formatMultiplier(turn.score.multiplied.by)}{/if}
          </span>
        {:else}
          <span class="soft">{describeNonPlay(turn)}</span>
        {/if}
        {#if 'verdict' in turn && turn.verdict}
          <span class={['aside verdict', { overruled: turn.verdict.overruled }]}>
            {describeVerdict(turn, nameOf)}
          </span>
        {/if}
        {#if editing?.oddityOn(number)}<span class="aside verdict odd">{editing.oddityOn(number)}</span>{/if}
        {#each editing?.notesOn(number) ?? [] as note, index (index)}
          <span class="aside verdict note">
            {note}
          </span>
        {/each}
      </p>
      <strong>{formatSigned(pointsOf(turn))}</strong>
      <span class="total soft">{formatPoints(scoreAfter(game, number, turn.seat))}</span>
      {#if editing}
        <button
          aria-label={t('Turn {number}', { number: number + 1 })}
          aria-pressed={editing.picked === number}
          onclick={() => editing.onpick(number)}
          {@attach editing.picked === number && keepInView}
        ></button>
      {:else if turn.type === 'played' && lookUp.isOpen}
        <button
          aria-label={t('Meaning of {words}', { words: listWords(turn) })}
          onclick={() => lookUp.show(wordsOf(turn))}
        ></button>
      {/if}
    </li>
  {/each}
  {#each game.setup.seats.flatMap((rules, seat) => handicapSentences(nameOf(seat), rules)) as sentence, index (index)}
    <li class="draw aside">{sentence}</li>
  {/each}
  {#each game.draws.toReversed() as round, index (index)}
    {const draws = $derived(
      round
        .map(({ seat, face }) =>
          face === BLANK ? t('{name} a blank', { name: nameOf(seat) }) : `${nameOf(seat)} ${face}`,
        )
        .join(', '),
    )}
    <li class="draw aside">
      {index === game.draws.length - 1
        ? t('Draw for first turn: {draws}', { draws })
        : t('Tied, and drew again: {draws}', { draws })}
    </li>
  {:else}
    {#if game.turns.length === 0}<li class="draw aside">{t('No moves yet.')}</li>{/if}
  {/each}
</ol>

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto 2.2em;
    align-items: center;
    gap: 0.5em;
    padding: 0.3em 0.4em;
    border-bottom: 1px solid var(--line);
  }
  li:has(button) {
    position: relative;
    min-height: var(--target);
  }
  button {
    position: absolute;
    inset: 0;
    border-radius: 10px;
  }
  button:hover {
    background: #8882;
  }
  [aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--accent-ink);
  }
  .aside.odd {
    color: var(--bad);
  }
  li:last-child {
    border: 0;
  }
  p {
    position: relative;
  }
  .who {
    display: flex;
    font-size: 0.75em;
  }
  .aside {
    color: var(--ink-soft);
    font-size: 0.82em;
  }
  .verdict,
  .draw {
    display: block;
    overflow-wrap: anywhere;
  }
  .overruled,
  .note {
    margin-top: 0.2em;
    padding-left: 0.5em;
    border-left: 3px solid var(--line);
    white-space: pre-line;
  }
  .overruled {
    border-color: var(--accent-ink);
    color: var(--accent-ink);
  }
  .struck {
    text-decoration: line-through;
  }
  .total {
    text-align: right;
  }
</style>
