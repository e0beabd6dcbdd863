<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import Timer from '@lucide/svelte/icons/timer';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { cubicOut } from 'svelte/easing';
  import { prefersReducedMotion, Tween } from 'svelte/motion';
  import { itemAt } from '../../../shared/base/lists.ts';
  import { plural, t } from '../../locale/messages.ts';
  import { levelOf, useGames } from '../../table/game-page.ts';
  import { winnersOf } from '../../table/seats.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import { formatClock, formatPoints } from '../../ui/format.ts';
  import { LOW_TIME_MS, scoreAfter, scoreToBeat, timeLeft, type ScrabbleClient } from './client.ts';
  import { describeHandicap } from './handicap.ts';
  import { leadIn } from './moments.ts';
  import { describeSeat } from './wording.ts';

  /** With `afterLine`, the scores are those at that line of the sheet. */
  const { client, afterLine }: { client: ScrabbleClient; afterLine?: number } = $props();
  const { table, game } = $derived(client);
  const games = useGames();
  const leader = $derived(afterLine === undefined && !game.result ? leadIn(game)?.seat : undefined);
  const COUNT_UP = { duration: () => (prefersReducedMotion.current ? 0 : 600), easing: cubicOut };

  function scoreOf(seat: number): number {
    return afterLine === undefined ? (game.scores[seat] ?? 0) : scoreAfter(game, afterLine, seat);
  }

  function noteOn(seat: number): string {
    if (afterLine !== undefined) return t('at turn {turn}', { turn: afterLine + 1 });
    const note = describeSeat(client, seat);
    if (note !== undefined) return note;
    const { computer } = itemAt(table.seats, seat);
    // Hints are for the records, so only a device that is this player's alone counts them.
    const hints = client.seats.length === 1 && client.seats[0] === seat ? itemAt(game.hintsTaken, seat) : 0;
    if (computer !== null) return levelOf(games[table.kind], computer).title;
    const best = scoreToBeat(client)?.best;
    return [
      hints > 0 && plural(hints, '{count} hint', '{count} hints'),
      best !== undefined && t('{score} to beat', { score: formatPoints(best) }),
    ]
      .filter(Boolean)
      .join(', ');
  }
</script>

<ul aria-label={t('Scores')} class={{ crowded: table.seats.length > 2 }}>
  {#each table.seats as card, seat (seat)}
    {const { name, colour } = $derived(card)}
    {const left = $derived(game.setup.seats[seat]?.timer.kind === 'off' ? undefined : timeLeft(game, seat, client.now))}
    {const hasWon = $derived(
      afterLine === undefined &&
        game.result !== null &&
        table.seats.length > 1 &&
        winnersOf(game.result.standings).includes(seat),
    )}
    {const note = $derived(noteOn(seat))}
    {const handicap = $derived(describeHandicap(itemAt(game.setup.seats, seat)))}
    {const score = Tween.of(() => scoreOf(seat), COUNT_UP)}
    <li
      class={['card', { bare: !hasWon && left === undefined && note === '' && handicap === '' }]}
      aria-label={name}
      aria-current={game.toAct.includes(seat)}
      style:--colour="var(--seat-{colour})"
    >
      <span class="avatar">
        <Avatar {...card} />
        {#if seat === leader}
          <span class="crown" role="img" aria-label={t('In the lead')}>
            <Crown size="100%" fill="var(--marker)" />
          </span>
        {/if}
      </span>
      <span class="name clip">{name}</span>
      <span class="note">
        {#if hasWon}<Trophy size="1.1em" aria-label={t('Winner')} />{/if}
        {#if left !== undefined}
          <span role="timer" class={{ low: left < LOW_TIME_MS }}><Timer size="1em" />{formatClock(left)}</span>
        {/if}
        {#if handicap}<span class="handicap" title={t('Handicap')}>{handicap}</span>{/if}
        <span class="words">{note}</span>
      </span>
      <strong>{formatPoints(Math.round(score.current))}</strong>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(var(--least-player, 0px), 1fr));
    gap: 0.35em;
  }
  li {
    display: grid;
    grid-template: 'avatar name score' auto 'avatar note score' auto / auto minmax(0, 1fr) auto;
    align-content: center;
    align-items: center;
    column-gap: 0.45em;
    min-height: 2.75em;
    padding: 0.15em 0.6em 0.15em 0.45em;
    border-radius: 0.75em;
    line-height: 1.15;
    container-type: inline-size;
  }
  /* The seat to move is filled in and ringed, so it is not told by colour alone. */
  li[aria-current='true'] {
    background: var(--colour);
    box-shadow: 0 0 0 0.12em var(--ink);
    color: #fff;
  }
  .avatar {
    position: relative;
    display: flex;
    grid-area: avatar;
    border-radius: 50%;
    box-shadow: 0 0 0 0.1em #fff8;
  }
  .crown {
    position: absolute;
    top: -26%;
    left: -12%;
    display: flex;
    width: 56%;
    color: var(--tile-ink);
    transform: rotate(-24deg);
  }
  .name {
    grid-area: name;
    font-weight: 800;
  }
  .bare .name {
    grid-row: 1 / 3;
  }
  .note {
    grid-area: note;
    font-size: 0.85em;
  }
  .note :global(svg) {
    margin-right: 0.15em;
    vertical-align: -0.15em;
  }
  [role='timer'] {
    font-weight: 800;
    white-space: nowrap;
  }
  /* Beside a clock, the whole note goes to the next line before it breaks. */
  .words {
    display: inline-block;
  }
  .handicap {
    display: inline-block;
    padding: 0 0.3em;
    border: 1px solid;
    border-radius: 0.5em;
    font-weight: 800;
    white-space: nowrap;
  }
  .low {
    padding: 0 0.3em;
    border-radius: 0.4em;
    background: #fff;
    color: #ad1f2d;
  }
  strong {
    grid-area: score;
    font-size: 1.45em;
    font-weight: 900;
  }
  @media (max-width: 599px), (max-height: 500px) {
    li {
      column-gap: 0.3em;
      padding: 0.15em 0.4em 0.15em 0.25em;
      font-size: 0.9em;
    }
    .note {
      line-height: 1;
    }
    .crowded li {
      grid-template: 'avatar score' auto 'name name' auto 'note note' auto / auto minmax(0, 1fr);
      align-content: start;
      column-gap: 0;
      padding: 0.25em 0.25em 0.15em;
      font-size: 0.8em;
      text-align: center;
    }
    .crowded .avatar {
      font-size: 0.9em;
    }
    .crowded .name {
      grid-row: name;
    }
    .crowded strong {
      font-size: 1.3em;
    }
  }
  @media (orientation: portrait) and (min-width: 600px) and (max-width: 899px) {
    .crowded li {
      column-gap: 0.35em;
      padding-inline: 0.4em;
      font-size: min(1em, 2.05vw);
    }
  }
  /* A table's screen gives the seats whatever height its board cannot use. */
  @container seats (min-height: 4.6rem) {
    ul:not(.crowded) li {
      grid-template: 'avatar name' auto 'avatar score' auto 'avatar note' auto / auto minmax(0, 1fr);
      column-gap: 0.6em;
      height: min(100cqh, 6.5rem);
      padding-inline: 0.5em 0.25em;
      font-size: 1em;
    }
    ul:not(.crowded) .name {
      grid-row: name;
    }
    ul:not(.crowded) .avatar {
      font-size: min(32cqh, 22cqw, 2.4em);
    }
    ul:not(.crowded) strong {
      font-size: 1.9em;
      line-height: 1;
    }
  }
  @container seats (min-height: 6.8rem) {
    .crowded li {
      grid-template: 'avatar' auto 'name' auto 'score' auto 'note' auto / minmax(0, 1fr);
      min-height: min(100cqh, 8rem);
      padding-top: 0.6em;
      font-size: 0.85em;
      text-align: center;
    }
    .crowded .avatar {
      justify-self: center;
      font-size: min(20cqh, 42cqw);
    }
    .crowded .name {
      grid-row: name;
    }
    .crowded strong {
      font-size: 1.7em;
    }
  }
</style>
