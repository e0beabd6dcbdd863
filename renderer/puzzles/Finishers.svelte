<script lang="ts">
  import type { Finisher } from '../../shared/protocol/puzzles.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { t } from '../locale/messages.ts';
  import Avatar from '../ui/Avatar.svelte';
  import Mark from './Mark.svelte';
  import { describeResult } from './wording.ts';

  /** Who in the house has finished a puzzle, and how, where the host has told. */
  const { finishers }: { finishers: readonly Finisher[] } = $props();
  const host = useHost();
  const people = $derived(
    finishers.flatMap(({ person, result }) => {
      const member = host.view?.lobby?.household.find(({ id }) => id === person);
      return member ? { ...member, result } : [];
    }),
  );
</script>

{#if people.length > 0}
  <ul class="stack" aria-label={t('Who has finished')}>
    {#each people as { id, result, ...look } (id)}
      <li class="one-row">
        <Avatar {...look} size="2.3rem" />
        <span class="grow">
          <strong class="clip"><bdi>{look.name}</bdi></strong>
          <span class="clip small soft">{result ? describeResult(result) : t('Finish it to see how they did')}</span>
        </span>
        <span class="marks" aria-hidden="true">
          {#each result?.marks ?? [] as mark, index (index)}<Mark {mark} />{/each}
        </span>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    gap: 0.45rem;
  }
  .clip {
    display: block;
  }
  .marks {
    display: grid;
    gap: 1px;
    font-size: 0.5rem;
  }
</style>
