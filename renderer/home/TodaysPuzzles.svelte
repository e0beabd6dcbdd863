<script lang="ts">
  import Puzzle from '@lucide/svelte/icons/puzzle';
  import type { HouseView, LobbyView } from '../../shared/protocol/views.ts';
  import { housePath, navigate } from '../link/route.svelte.ts';
  import { t } from '../locale/messages.ts';
  import Streak from '../puzzles/Streak.svelte';
  import Faces from '../ui/Faces.svelte';

  /** The way to the daily puzzles, with this person's streak and the faces of the others who have done one. */
  const { lobby, you }: { lobby: LobbyView; you: HouseView['you'] } = $props();
  const { puzzles } = $derived(lobby);
  const finishers = $derived(Object.values(puzzles?.finishedBy ?? {}).flat());
  const others = $derived(lobby.household.filter(({ id }) => id !== you.person && finishers.includes(id)));
  const done = $derived(finishers.filter((id) => id === you.person).length);
</script>

{#if puzzles}
  <button class="one-row card sinks" onclick={() => navigate(housePath('/puzzles'))}>
    <Puzzle size={30} strokeWidth={2.4} color="var(--accent-ink)" />
    <span class="grow">
      <strong class="clip">{t('Today’s puzzles')}</strong>
      <span class="clip soft">
        {puzzles.available ? [t('Two to solve'), t('One to go'), t('Both done')][done] : t('None in this language')}
      </span>
    </span>
    {#if others.length > 0}<Faces people={others} most={3} />{/if}
    {#if puzzles.streak > 0}<Streak days={puzzles.streak} size="1.25rem" />{/if}
  </button>
{/if}

<style>
  button {
    gap: 0.75rem;
    padding: 0.6rem 0.9rem;
    background: var(--paper);
    text-align: left;
  }
  .clip {
    display: block;
  }
  strong {
    font-size: clamp(1rem, 5vw, 1.25rem);
  }
</style>
