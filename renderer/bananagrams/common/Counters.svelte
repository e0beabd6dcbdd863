<script lang="ts">
  import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
  import { WAY_RULES } from '../../../shared/bananagrams/setup.ts';
  import { sum } from '../../../shared/base/lists.ts';
  import { t } from '../../locale/messages.ts';
  import type { TableClient } from '../../table/client.svelte.ts';
  import { formatStopwatch } from '../../ui/format.ts';
  import Bunch from './Bunch.svelte';
  import { toBeat } from './to-beat.ts';

  const { client }: { client: TableClient<Bananagrams> } = $props();
  const { game, table } = $derived(client);
  const { way, rounds } = $derived(game.rules);
  const afterDeal = $derived(game.rules.bunchSize - sum(game.players.map(({ tiles }) => tiles)));
  const best = $derived(toBeat(table, 'time'));
  const elapsed = $derived.by(() => {
    if (game.phase === 'between-rounds') return game.rounds.at(-1)?.elapsed ?? 0;
    return game.phase === 'playing' ? client.now - (game.splitAt ?? 0) : 0;
  });
</script>

{#snippet counter(figure: string | number, caption: string, role?: 'timer')}
  <p class="card" {role}><strong>{figure}</strong> <span>{caption}</span></p>
{/snippet}

{#if way === 'cooperative'}
  {@render counter(game.layout?.hand.length ?? 0, t('to place'))}
{:else if WAY_RULES[way].dumps && afterDeal + game.bunch > 0}
  <Bunch count={game.bunch} full={afterDeal} />
{/if}
{#if way === 'solitaire'}
  {const round = $derived(game.rounds.length + Number(game.phase !== 'between-rounds'))}
  {@render counter(
    formatStopwatch(elapsed),
    rounds > 1 ? t('round {round} of {rounds}', { round, rounds }) : t('your time'),
    'timer',
  )}
  {#if Number.isFinite(best)}{@render counter(formatStopwatch(best), t('to beat'))}{/if}
{/if}

<style>
  p {
    display: grid;
    flex: none;
    place-content: center;
    min-width: 3.4em;
    height: 3em;
    padding: 0 0.5em;
    border-radius: 0.7em;
    line-height: 1;
    text-align: center;
    white-space: nowrap;
  }
  strong {
    font-size: 1.3em;
    font-weight: 900;
    line-height: 1;
  }
  span {
    font-size: 0.72em;
  }
</style>
