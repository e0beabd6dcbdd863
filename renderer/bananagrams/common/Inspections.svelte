<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
  import type { Inspection } from '../../../shared/bananagrams/schemas.ts';
  import { itemAt } from '../../../shared/base/lists.ts';
  import { plural, t } from '../../locale/messages.ts';
  import type { TableClient } from '../../table/client.svelte.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import { listed } from '../../ui/format.ts';
  import CardGrid from './CardGrid.svelte';
  import { describeDoubt } from './doubt.ts';
  import GridPicture from './GridPicture.svelte';
  import WordVerdicts from './WordVerdicts.svelte';

  interface Props {
    client: TableClient<Bananagrams>;
    fill?: boolean;
    /** What can be done about a call that is in doubt. */
    actions?: Snippet<[Inspection]>;
  }

  const { client, fill = false, actions }: Props = $props();
  const { game, table, nameOf } = $derived(client);
  const callers = $derived(game.inspections.map(({ seat }) => nameOf(seat)));
  const secondsLeft = $derived(Math.max(Math.ceil(((game.until ?? 0) - client.now) / 1000), 0));
</script>

<section class={{ fill }} aria-label={t('Inspection')}>
  <header class="one-row">
    {#each game.inspections as { seat } (seat)}<Avatar {...itemAt(table.seats, seat)} />{/each}
    <h2 class="grow" tabindex="-1" {@attach (heading) => heading.focus({ preventScroll: true })}>
      {plural(callers.length, '{names} called Bananas', '{names} called Bananas', { names: listed(callers) })}
    </h2>
    {#if game.phase === 'review'}<strong role="timer" aria-label={t('Time to decide')}>
        {t('{secondsLeft} s', { secondsLeft })}
      </strong>{/if}
  </header>
  {#each game.inspections.filter(({ good }) => !good && game.phase === 'review') as inspection (inspection.seat)}
    <p>{describeDoubt(game, table.seats, inspection)}</p>
    {@render actions?.(inspection)}
  {:else}
    <p>{t('Inspecting…')}</p>
  {/each}
  <CardGrid items={game.inspections} {fill}>
    {#snippet card({ seat, grid, words })}
      <h3 class="clip">{nameOf(seat)}</h3>
      <GridPicture {grid} bad={words.filter(({ verdict }) => verdict === 'bad')} />
      <WordVerdicts {words} limit={fill ? 14 : undefined} />
    {/snippet}
  </CardGrid>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.5em;
  }
  .fill {
    height: 100%;
  }
  header {
    font-size: 1.4em;
  }
  h2 {
    font-size: 1em;
  }
  [role='timer'] {
    padding: 0.15em 0.5em;
    border-radius: 1em;
    background: var(--banana);
    color: var(--tile-ink);
    white-space: nowrap;
  }
  h3 {
    font-size: 1.1em;
  }
</style>
