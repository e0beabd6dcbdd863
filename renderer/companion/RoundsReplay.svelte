<script lang="ts">
  import { untrack } from 'svelte';
  import type { Companion } from '../../shared/bananagrams/companion/game.ts';
  import type { GameListing } from '../../shared/protocol/history.ts';
  import { WAY_NAMES } from '../bananagrams/common/wording.ts';
  import Lineup from '../history/Lineup.svelte';
  import Stepper from '../history/Stepper.svelte';
  import { namesIn } from '../history/wording.ts';
  import { t } from '../locale/messages.ts';
  import { formatStopwatch } from '../ui/format.ts';
  import { describeEntries, describeResult } from './wording.ts';

  /** An evening with real tiles, round by round. */
  const { listing, replay }: { listing: GameListing; replay: Companion['replay'] } = $props();
  const { rounds, wins } = $derived(replay.evening);
  const nameOf = $derived(namesIn(listing));
  let at = $state(untrack(() => rounds.length));
  const round = $derived(rounds[at - 1]);

  // Counted back from the end, since a very long evening's first rounds are not sent.
  const wonLater = (seat: number): number =>
    rounds.slice(at).filter(({ way, winners }) => way !== 'solitaire' && winners.includes(seat)).length;
  const seats = $derived(
    listing.seats.map((seat, index) => ({
      ...seat,
      score: seat.score === null ? null : (wins[index] ?? 0) - wonLater(index),
      rank: at === rounds.length ? seat.rank : null,
    })),
  );
</script>

<div class="card stack">
  <Stepper
    bind:at
    steps={rounds.length}
    noun="round"
    caption={round
      ? t('Round {number}: {result}', { number: round.number, result: describeResult(round, nameOf) })
      : t('No round has been played.')}
    msPerStep={1500}
  />
  <div class="tally" role="group" aria-label={t('Rounds won')}><Lineup game={{ ...listing, seats }} /></div>
  <ol aria-label={t('Rounds')}>
    {#each rounds.slice(0, at).reverse() as past, index (index)}
      <li>
        <strong>{past.number}. {describeResult(past, nameOf)}</strong>
        <p class="small soft">
          {[WAY_NAMES[past.way].title, formatStopwatch(past.elapsed), ...describeEntries(past, nameOf)].join(' · ')}
        </p>
      </li>
    {/each}
  </ol>
</div>

<style>
  .card {
    max-width: 40rem;
    margin: auto;
    padding: 0.75rem;
  }
  .tally > :global(span) {
    font-size: 1.25rem;
  }
  li {
    padding: 0.5rem 0;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
</style>
