<script lang="ts">
  import List from '@lucide/svelte/icons/list';
  import { sum } from '../../shared/base/lists.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { navigate } from '../link/route.svelte.ts';
  import { autofocus } from '../ui/accessibility.ts';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import { counted } from '../ui/format.ts';
  import Figures from './Figures.svelte';
  import Progress from './Progress.svelte';
  import Query from './Query.svelte';
  import RecordBook from './RecordBook.svelte';
  import Rivals from './Rivals.svelte';
  import { historyPath } from './routes.ts';
  import { search } from './search.svelte.ts';
  import { byMode } from './wording.ts';

  const { person }: { person: number } = $props();
  const host = useHost();

  function listGames(of: number): void {
    search.show({ person: of });
    navigate(historyPath(host.endpoint, { section: 'games' }));
  }
</script>

<Query question={{ about: 'statistics', person } as const}>
  {#snippet children({ player, totals, rivals, records, trends })}
    <section class="card stack" aria-label={player.name}>
      <div class="row">
        <span class="face"><Avatar name={player.name} colour={player.colour} /></span>
        <div class="who">
          <h2 tabindex="-1" {@attach autofocus}>{player.name}</h2>
          <p class="soft">{counted(sum(totals.map(({ games }) => games)), 'finished game')}</p>
        </div>
        <Button icon={List} onclick={() => listGames(player.person)}>Their games</Button>
      </div>
      {#each totals.toSorted(byMode) as pastime, index (index)}<Figures totals={pastime} />{/each}
    </section>
    <div class="pair">
      {#if trends.length > 0}<Progress {trends} colour={player.colour} />{/if}
      {#if rivals.length > 0}<Rivals {rivals} />{/if}
    </div>
    {#if records.length > 0}<RecordBook {records} />{/if}
  {/snippet}
</Query>

<style>
  .face {
    display: flex;
    font-size: 1.7rem;
  }
  .who {
    flex: 1 1 6rem;
  }
  h2 {
    font-size: 1.5rem;
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: 0.75rem;
  }
</style>
