<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { untrack } from 'svelte';
  import type { GameListing } from '../../shared/protocol/history.ts';
  import Banners from '../frame/Banners.svelte';
  import Query from '../frame/Query.svelte';
  import { navigate } from '../link/route.svelte.ts';
  import { t } from '../locale/messages.ts';
  import { provideLookUpTable } from '../table/look-up.svelte.ts';
  import { autofocus } from '../ui/accessibility.ts';
  import Button from '../ui/Button.svelte';
  import { formatDate } from '../ui/dates.ts';
  import Notice from '../ui/Notice.svelte';
  import GameActions from './GameActions.svelte';
  import { historyPath } from './routes.ts';
  import { describeNotes, describeOutcome, useWording } from './wording.ts';

  /** One game, to step through. */
  const { table }: { table: number } = $props();
  const { describeGame, historyOf } = useWording();
  provideLookUpTable(untrack(() => table));
  const toList = (how?: 'replace'): void => navigate(historyPath({ section: 'games' }), how);
</script>

{#snippet heading(game: GameListing)}
  <div class="title">
    <h1 tabindex="-1" {@attach autofocus}>{describeGame(game)}</h1>
    <p class="small">{[describeOutcome(game), formatDate(game.playedAt), ...describeNotes(game)].join(' · ')}</p>
  </div>
  <div class="row actions"><GameActions {game} offersResult ondeleted={() => toList('replace')} /></div>
{/snippet}

<main>
  <Button icon={ArrowLeft} label={t('All games')} onclick={() => toList()} />
  <Query wholePage question={{ about: 'replay', table } as const}>
    {#snippet children({ game, replay })}
      {@render heading(game)}
      {const { Replay } = $derived(historyOf(game.kind))}
      <div class="full-width"><Replay listing={game} {replay} /></div>
    {/snippet}
  </Query>
</main>
<Banners />
<Notice />

<style>
  main {
    --stage: calc(100dvh - 6.25rem);
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.6rem;
    max-width: max(64rem, 165dvh);
    margin: auto;
    padding: clamp(0.4rem, 1.5vmin, 1rem);
  }
  h1 {
    font-size: clamp(1.2rem, 4vw, 1.5rem);
  }
  @media (max-width: 34rem) {
    .title {
      grid-column: span 2;
    }
    .actions {
      grid-column: 1 / -1;
      justify-content: space-between;
      order: 1;
    }
  }
</style>
