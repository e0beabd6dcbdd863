<script lang="ts">
  import List from '@lucide/svelte/icons/list';
  import { sum } from '../../shared/base/lists.ts';
  import type { Totals } from '../../shared/protocol/history.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { navigate } from '../link/route.svelte.ts';
  import type { Figure } from '../table/game-page.ts';
  import { autofocus } from '../ui/accessibility.ts';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import { counted } from '../ui/format.ts';
  import Progress from './Progress.svelte';
  import Query from './Query.svelte';
  import RecordBook from './RecordBook.svelte';
  import Rivals from './Rivals.svelte';
  import { historyPath } from './routes.ts';
  import { search } from './search.svelte.ts';
  import { useWording } from './wording.ts';

  const { person }: { person: number } = $props();
  const { byMode, describeMode, historyOf } = useWording();
  const host = useHost();

  function listGames(of: number): void {
    search.show({ person: of });
    navigate(historyPath(host.endpoint, { section: 'games' }));
  }

  function figuresOf(totals: Totals): Figure[] {
    const figures = historyOf(totals.kind).figures(totals);
    return totals.assisted > 0 ? [...figures, ['Assisted', totals.assisted]] : figures;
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
      {#each totals.toSorted(byMode) as inMode, index (index)}{@render mode(inMode)}{/each}
    </section>
    <div class="pair">
      {#if trends.length > 0}<Progress {trends} colour={player.colour} />{/if}
      {#if rivals.length > 0}<Rivals {rivals} />{/if}
    </div>
    {#if records.length > 0}<RecordBook {records} />{/if}
  {/snippet}
</Query>

{#snippet mode(totals: Totals)}
  {const title = $derived(describeMode(totals.kind, totals.company))}
  <div class="mode" role="group" aria-label={title}>
    <h3>{title}</h3>
    <dl>
      {#each figuresOf(totals) as [label, value] (label)}
        <div>
          <dt class="small soft">{label}</dt>
          <dd>{value}</dd>
        </div>
      {/each}
    </dl>
  </div>
{/snippet}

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
  .mode {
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
