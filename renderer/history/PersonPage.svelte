<script lang="ts">
  import List from '@lucide/svelte/icons/list';
  import { sum } from '../../shared/base/lists.ts';
  import type { HeadToHead, Totals } from '../../shared/protocol/history.ts';
  import Query from '../frame/Query.svelte';
  import { navigate } from '../link/route.svelte.ts';
  import { plural, t, tc } from '../locale/messages.ts';
  import { levelOf, useGames, type Figure } from '../table/game-page.ts';
  import { autofocus } from '../ui/accessibility.ts';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import Progress from './Progress.svelte';
  import RecordBook from './RecordBook.svelte';
  import { historyPath } from './routes.ts';
  import { search } from './search.svelte.ts';
  import WinBar from './WinBar.svelte';
  import { useWording } from './wording.ts';

  const { person }: { person: number } = $props();
  const { byMode, describeMode, describeTotals, historyOf } = useWording();
  const games = useGames();
  const RIVALS_SHOWN = 5;

  function listGames(of: number): void {
    search.show({ person: of });
    navigate(historyPath({ section: 'games' }));
  }

  function figuresOf(totals: Totals): Figure[] {
    const figures = historyOf(totals.kind).figures(totals);
    return totals.assisted > 0 ? [...figures, [tc('games', 'Assisted'), totals.assisted]] : figures;
  }
</script>

<Query wholePage question={{ about: 'statistics', person } as const}>
  {#snippet children({ player, totals, rivals, records, trends })}
    <section class="card stack" aria-label={player.name}>
      <div class="row">
        <span class="avatar"><Avatar {...player} /></span>
        <div class="who">
          <h2 tabindex="-1" {@attach autofocus}>{player.name}</h2>
          <p class="soft">
            {plural(sum(totals.map(({ games }) => games)), '{count} finished game', '{count} finished games')}
          </p>
        </div>
        <Button icon={List} onclick={() => listGames(player.person)}>{t('Their games')}</Button>
      </div>
      {#each totals.toSorted(byMode) as inMode, index (index)}{@render mode(inMode)}{/each}
    </section>
    <div class="auto-columns">
      {#if trends.length > 0}<Progress {trends} colour={player.colour} />{/if}
      {#if rivals.length > 0}
        <section class="card stack" aria-label={t('Head to head')}>
          <h2>{t('Head to head')}</h2>
          {@render rivalList(rivals.slice(0, RIVALS_SHOWN))}
          {#if rivals.length > RIVALS_SHOWN}
            <details>
              <summary>{t('{number} more', { number: rivals.length - RIVALS_SHOWN })}</summary>
              {@render rivalList(rivals.slice(RIVALS_SHOWN))}
            </details>
          {/if}
        </section>
      {/if}
    </div>
    {#if records.length > 0}<RecordBook {records} />{/if}
  {/snippet}
</Query>

{#snippet mode(totals: Totals)}
  {const title = $derived(describeTotals(totals))}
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

{#snippet rivalList(some: readonly HeadToHead[])}
  <ul class="stack">
    {#each some as { rival, kind, ahead, level, behind }, index (index)}
      {const who = $derived(
        'level' in rival
          ? { name: t('Computer: {level}', { level: levelOf(games[kind], rival.level).title }), computer: rival.level }
          : rival,
      )}
      <li>
        <span class="rival"><Avatar {...who} /></span>
        <p><strong class="clip">{who.name}</strong> <span class="small soft">{describeMode(kind)}</span></p>
        <p class="small">
          {level > 0
            ? t('Ahead {ahead}, level {level}, behind {behind}', { ahead, level, behind })
            : t('Ahead {ahead}, behind {behind}', { ahead, behind })}
        </p>
        <WinBar won={ahead} {level} lost={behind} />
      </li>
    {/each}
  </ul>
{/snippet}

<style>
  .avatar {
    display: flex;
    font-size: 1.7rem;
  }
  .who {
    flex: 1 1 6rem;
  }
  .who h2 {
    font-size: 1.5rem;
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
    line-height: 1.15;
  }
  dl div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
  }
  dd {
    font-size: 1.5rem;
    font-weight: 900;
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: end;
    gap: 0.2rem 0.6rem;
  }
  .rival {
    display: flex;
    grid-row: span 2;
    align-self: center;
  }
  strong {
    display: block;
  }
  li > :global(:last-child) {
    grid-column: span 2;
  }
</style>
