<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { parseCategory } from '../../shared/core/stats.ts';
  import type { Records } from '../../shared/protocol/history.ts';
  import { t } from '../locale/messages.ts';
  import Button from '../ui/Button.svelte';
  import { formatDate } from '../ui/dates.ts';
  import HistoryLink from './HistoryLink.svelte';
  import { formatRecord, useWording } from './wording.ts';

  /** A card for each category. `named` says who set each record. */
  const { records, named = false }: { records: readonly Records[]; named?: boolean } = $props();
  const { byCategory, describeCategory } = useWording();
  const isAssisted = ({ contest }: Records): boolean => parseCategory(contest).assisted;
  let assisted = $derived(records.every(isAssisted));
  const shown = $derived(records.filter((category) => isAssisted(category) === assisted).sort(byCategory));
</script>

{#if records.some(isAssisted)}
  <div class="row" role="group" aria-label={t('Which records')}>
    <Button pressed={!assisted} onclick={() => (assisted = false)}>{t('Unassisted')}</Button>
    <Button pressed={assisted} onclick={() => (assisted = true)}>{t('Assisted')}</Button>
    <p class="small">{t('Games with hints or voted words keep records of their own.')}</p>
  </div>
{/if}
<div class="auto-columns" style:--column="17rem" style:--repeat="auto-fill">
  {#each shown as { contest, entries }, index (index)}
    {const { title, of } = $derived(describeCategory(contest))}
    <section class="card" aria-label="{title}: {of}">
      <h2>{title} <span class="small soft">{of}</span></h2>
      <ol>
        {#each entries as { table, playedAt, value, word, player }, place (place)}
          {const lead = $derived(word ?? (named ? player.name : undefined))}
          <li>
            <HistoryLink to={{ section: 'games', id: table }}>
              <span class="centred place" aria-hidden="true">
                {#if place === 0}<Trophy size="1.2em" />{:else}{place + 1}{/if}
              </span>
              <span class="what">
                {#if lead !== undefined}<strong class="clip">{lead}</strong>{/if}
                <span class="small soft line">
                  {#if named && word !== null}<span class="clip">{player.name}</span> ·{/if}
                  {formatDate(playedAt)}
                </span>
              </span>
              <strong class="value">{formatRecord(contest, value)}</strong>
            </HistoryLink>
          </li>
        {/each}
      </ol>
    </section>
  {:else}
    <section class="card soft" aria-label={t('Records')}>{t('None yet.')}</section>
  {/each}
</div>

<style>
  h2 {
    margin-bottom: 0.4rem;
  }
  h2 span {
    display: block;
    font-weight: 600;
  }
  li > :global(a) {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: var(--target);
    margin: 0 -0.5rem;
    padding: 0.15rem 0.5rem;
    border-radius: 10px;
  }
  li:first-child > :global(a) {
    background: var(--accent-wash);
  }
  .place {
    flex: none;
    width: 1.3em;
    color: var(--accent-ink);
    font-weight: 800;
  }
  .what {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }
  .line {
    display: flex;
    gap: 0.3em;
    white-space: nowrap;
  }
  .value {
    font-size: 1.25rem;
  }
</style>
