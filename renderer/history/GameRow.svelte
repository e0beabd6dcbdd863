<script lang="ts">
  import CirclePlay from '@lucide/svelte/icons/circle-play';
  import type { GameListing } from '../../shared/protocol/history.ts';
  import { t } from '../locale/messages.ts';
  import { formatTime } from '../ui/dates.ts';
  import GameActions from './GameActions.svelte';
  import HistoryLink from './HistoryLink.svelte';
  import Lineup from './Lineup.svelte';
  import { describeNotes, describeOutcome, useWording } from './wording.ts';

  const { game, ondeleted }: { game: GameListing; ondeleted: () => void } = $props();
  const { describeGame } = useWording();
</script>

<li class="one-row">
  <HistoryLink to={{ section: 'games', id: game.id }}>
    <span class="icon"><CirclePlay size="1.2em" /></span>
    <span class="about">
      <strong>{describeGame(game)}</strong>
      <span class="small soft">
        {[describeOutcome(game), t('at {time}', { time: formatTime(game.playedAt) }), ...describeNotes(game)].join(
          ' · ',
        )}
      </span>
    </span>
    <Lineup {game} />
  </HistoryLink>
  <span class="row actions"><GameActions {game} {ondeleted} /></span>
</li>

<style>
  li {
    gap: 0.3rem;
    border-top: 1px solid var(--line);
  }
  li > :global(a) {
    display: grid;
    flex: 1;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.3rem 0.6rem;
    min-width: 0;
    margin-left: -0.4rem;
    padding: 0.6rem 0.4rem;
    border-radius: 10px;
  }
  .icon {
    display: flex;
    grid-row: span 2;
    color: var(--accent-ink);
    font-size: 1.15rem;
  }
  .about {
    display: grid;
    overflow-wrap: anywhere;
  }
  .actions {
    flex: none;
    justify-content: flex-end;
    gap: 0.3rem;
    width: min-content;
  }
  @media (min-width: 50rem) {
    li > :global(a) {
      grid-template-columns: auto minmax(0, 2fr) minmax(0, 3fr);
    }
    .icon {
      grid-row: auto;
    }
    .actions {
      width: 11rem;
    }
  }
</style>
