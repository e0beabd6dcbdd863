<script lang="ts">
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { robotAt } from '../../shared/protocol/characters.ts';
  import type { LobbyView } from '../../shared/protocol/views.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { t } from '../locale/messages.ts';
  import { useGames } from '../table/game-page.ts';
  import { playAgain } from '../table/open-table.ts';
  import Faces from '../ui/Faces.svelte';
  import { listed } from '../ui/format.ts';
  import { namesForLabel } from './company.ts';

  /** This person's last game over again. It is nothing until they have played one. */
  const { lobby }: { lobby: LobbyView } = $props();
  const host = useHost();
  const games = useGames();
  const last = $derived(lobby.lastGames?.[0]);
  const company = $derived([
    ...(last?.people.flatMap((person) => lobby.household.filter(({ id }) => id === person)) ?? []),
    ...(last?.computers.map((computer) => ({ name: robotAt(computer), computer })) ?? []),
  ]);
  const isLabelShort = $derived(namesForLabel(company).length < company.length);
  const id = $props.id();
</script>

{#if last}
  {const { title } = $derived(games[last.kind])}
  <button
    class="one-row sinks"
    aria-label={isLabelShort ? t('Play again {title}', { title }) : undefined}
    aria-describedby={isLabelShort ? id : undefined}
    onclick={() => void playAgain(host)}
  >
    <RotateCw size={30} strokeWidth={2.6} />
    <span class="grow">
      <strong>{t('Play again')}</strong>
      <span class="clip" {id}>
        {company.length > 0
          ? t('{title} with {names}', { title, names: listed(company.map(({ name }) => name)) })
          : t('{title} on your own', { title })}
      </span>
    </span>
    <span class="faces"><Faces people={company} most={3} /></span>
  </button>
{/if}

<style>
  button {
    gap: 0.75rem;
    padding: 0.7rem 0.9rem;
    border-radius: var(--radius);
    background: var(--accent);
    box-shadow: 0 4px 0 var(--accent-edge);
    color: var(--on-accent);
    text-align: left;
  }
  strong,
  .clip {
    display: block;
  }
  strong,
  .faces {
    font-size: 1.35rem;
  }
  .faces {
    display: flex;
  }
</style>
