<script lang="ts">
  import { categoryName, categoryOf } from '../../../shared/bananagrams/categories.ts';
  import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
  import { WAY_RULES } from '../../../shared/bananagrams/setup.ts';
  import type { TableClient } from '../../table/client.svelte.ts';
  import Counter from './Counter.svelte';
  import { formatStopwatch } from './wording.ts';

  const { client }: { client: TableClient<Bananagrams> } = $props();
  const { game, table } = $derived(client);
  const { way, rounds } = $derived(game.rules);
  const best = $derived(
    table.seats[0]?.bests.find(({ contest }) => contest === categoryName(categoryOf(game.rules, 'time'))),
  );
  const elapsed = $derived.by(() => {
    if (game.phase === 'between-rounds') return game.rounds.at(-1)?.elapsed ?? 0;
    return game.phase === 'playing' ? client.now - (game.splitAt ?? 0) : 0;
  });
</script>

{#if way === 'cooperative'}
  <Counter figure={game.layout?.hand.length ?? 0} caption="to place" />
{:else if WAY_RULES[way].dumps || game.bunch > 0}
  <Counter figure={game.bunch} caption="in bunch" />
{/if}
{#if way === 'solitaire'}
  <Counter
    role="timer"
    figure={formatStopwatch(elapsed)}
    caption={rounds > 1
      ? `round ${game.rounds.length + Number(game.phase !== 'between-rounds')} of ${rounds}`
      : 'your time'}
  />
  {#if best}<Counter figure={formatStopwatch(best.value)} caption="to beat" />{/if}
{/if}
