<script lang="ts">
  import type { TallyLine } from '../../shared/protocol/views.ts';
  import { plural, t } from '../locale/messages.ts';
  import Avatar from '../ui/Avatar.svelte';
  import Crown from './Crown.svelte';

  /** The evening's wins, as faces. It takes its size from the font's, and is nothing until somebody has won. */
  const { tally = [], limit }: { tally: readonly TallyLine[] | undefined; limit?: number } = $props();
  const most = $derived(tally[0]?.wins ?? 0);
  const hour = new Date().getHours();
</script>

{#if most > 0}
  <section aria-label={t('The tally')}>
    <strong class="when">{hour >= 5 && hour < 17 ? t('Today') : t('Tonight')}</strong>
    <ol>
      {#each tally.slice(0, limit) as line (line.person ?? line.name)}
        {const { name, wins } = $derived(line)}
        <li aria-label={plural(wins, '{name}: {count} win', '{name}: {count} wins', { name })}>
          {#if wins === most}<Crown />{/if}
          <Avatar {...line} size="2.4em" />
          <span class="clip name">{name}</span>
          {#key wins}<strong class="wins">{wins}</strong>{/key}
        </li>
      {/each}
    </ol>
  </section>
{/if}

<style>
  section,
  ol {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.5em 1.1em;
  }
  .when {
    font-size: 1.15em;
    font-weight: 900;
  }
  li {
    position: relative;
    display: grid;
    grid-template: 'face name' auto 'face wins' auto / auto minmax(0, auto);
    align-items: center;
    column-gap: 0.35em;
    max-width: 9em;
    margin-top: 0.3em;
  }
  li > :global(img) {
    grid-area: face;
  }
  .name {
    font-size: 0.85em;
    font-weight: 800;
    line-height: 1.2;
  }
  .wins {
    justify-self: start;
    font-size: 1.45em;
    font-weight: 900;
    line-height: 0.95;
    animation: count 0.4s var(--settle);
  }
  @keyframes count {
    from {
      transform: scale(1.8);
    }
  }
</style>
