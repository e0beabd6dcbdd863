<script lang="ts">
  import type { Totals } from '../../shared/protocol/history.ts';
  import { describeMode } from './wording.ts';

  /** Wins and averages in one kind of game. */
  const { totals }: { totals: Totals } = $props();
  const title = $derived(describeMode(totals.kind, totals.company));
  const mean = (total: number, count: number, digits = 0): string =>
    count > 0 ? (total / count).toFixed(digits) : '–';

  const figures = $derived.by(() => {
    const { kind, company, games, wins, sharedWins, assisted, score, turns, turnPoints, bonuses } = totals;
    const isScrabble = kind === 'scrabble' || kind === 'scorekeeper';
    const all: [label: string, value: string | number, shown: boolean][] = [
      [kind === 'companion' ? 'Evenings' : 'Games', games, true],
      [sharedWins > 0 ? `Wins, ${sharedWins} shared` : 'Wins', wins, company === 'rivals'],
      ['Win rate', `${mean(100 * wins, games)}%`, company === 'rivals'],
      ['Completed', wins, company !== 'rivals' && kind !== 'companion'],
      ['Average score', mean(score, games), isScrabble],
      ['Average turn', mean(turnPoints, turns, 1), isScrabble],
      ['All seven tiles', bonuses, isScrabble],
      ['Tiles a game', mean(score, games), kind === 'bananagrams'],
      ['Rounds won', `${score} of ${turns}`, kind === 'companion' && company !== 'alone'],
      ['Assisted', assisted, assisted > 0],
    ];
    return all.filter(([, , shown]) => shown);
  });
</script>

<div class="pastime" role="group" aria-label={title}>
  <h3>{title}</h3>
  <dl>
    {#each figures as [label, value] (label)}
      <div>
        <dt class="small soft">{label}</dt>
        <dd>{value}</dd>
      </div>
    {/each}
  </dl>
</div>

<style>
  .pastime {
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
  }
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(5.75rem, 13%, 9rem), 1fr));
    gap: 0.4rem 0.5rem;
    margin-top: 0.25rem;
  }
  dl div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
  }
  dt {
    line-height: 1.15;
  }
  dd {
    font-size: 1.5rem;
    font-weight: 900;
    line-height: 1.15;
  }
</style>
