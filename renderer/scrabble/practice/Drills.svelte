<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { DrillSummary } from '../../../shared/protocol/practice.ts';
  import { BLANK } from '../../../shared/words/tile-sets.ts';
  import Tile from '../../board/Tile.svelte';
  import Locked from '../../dictionary/Locked.svelte';
  import { useHost } from '../../link/host-client.svelte.ts';
  import { housePath, navigate } from '../../link/route.svelte.ts';
  import { t } from '../../locale/messages.ts';
  import { notify } from '../../ui/notice.svelte.ts';
  import { describeRefusal } from '../../ui/refusals.ts';
  import { describeDue, DRILL_IDS, DRILL_WORDING, whyEmpty } from './wording.ts';

  /** Every drill, with what is due. `children` go below them. */
  const { list, children }: { list: string; children: Snippet } = $props();
  const host = useHost();
  const isOpen = $derived(host.view?.house.mayLookUp !== false);
  let summaries = $state.raw<readonly DrillSummary[]>([]);

  $effect(() => {
    if (!isOpen) return;
    let wanted = true;
    summaries = [];
    void host.ask({ about: 'drills', list }).then((answer) => {
      if (!wanted) return;
      if (answer.ok) summaries = answer.value;
      else notify(describeRefusal(answer.refusal), 'refusal');
    });
    return () => (wanted = false);
  });
</script>

<section class="stack" aria-labelledby="drills">
  <h2 id="drills">{t('Drills')}</h2>
  {#if isOpen}
    {#each DRILL_IDS as drill (drill)}
      {const { title, emblem, line } = DRILL_WORDING[drill]}
      {const summary = $derived(summaries.find((found) => found.drill === drill))}
      {const why = $derived(summary && whyEmpty(summary))}
      <button
        class="card one-row drill"
        aria-disabled={why !== undefined}
        onclick={() => (why === undefined ? navigate(housePath(`/practice/${drill}`)) : notify(why, 'refusal'))}
      >
        <span class="emblem" style:--tiles={Math.min(Math.max(emblem.length, 2), 4)} aria-hidden="true">
          {#each emblem as face, index (index)}
            <Tile face={face === BLANK ? '' : face} look={face === BLANK ? 'fresh' : 'plain'} />
          {/each}
        </span>
        <span class="about">
          <strong>{title}</strong>
          <span class="small soft">{why ?? line}</span>
          <span class="row status small">
            {#if summary && why === undefined}
              {#if summary.cards !== null}
                <span class="soft">
                  {t('{seen} of {total} seen', { seen: summary.seen, total: summary.cards })}
                </span>
              {/if}
              <span class={summary.due > 0 ? 'due' : 'soft'}>{describeDue(summary)}</span>
            {/if}
          </span>
        </span>
      </button>
    {/each}
    {@render children()}
  {:else}
    <div class="card"><Locked /></div>
  {/if}
</section>

<style>
  section {
    gap: 0.6rem;
  }
  .drill {
    gap: 0.75rem;
    padding: 0.5rem;
    text-align: left;
    transition: transform 0.1s;
  }
  .drill:active {
    transform: scale(0.98);
  }
  .emblem {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    place-content: center;
    width: 4.6rem;
    height: 4.2rem;
    border-radius: 10px;
    background: var(--felt);
    font-size: calc(4rem / var(--tiles));
  }
  [aria-disabled='true'] .emblem {
    opacity: 0.45;
  }
  .about {
    display: grid;
    min-width: 0;
  }
  strong {
    font-size: 1.1rem;
  }
  .status {
    row-gap: 0;
    min-height: 1.2rem;
  }
  .due {
    padding: 0 0.5rem;
    border-radius: 1rem;
    background: var(--marker);
    color: var(--on-marker);
    font-weight: 800;
  }
</style>
