<script lang="ts">
  import { t } from '../../locale/messages.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import Choice from '../../ui/form/Choice.svelte';
  import type { WayProps } from '../sheet/way.svelte.ts';

  /** What a sheet needs, besides the board, to begin in mid-game. */
  const { client, typed = $bindable() }: Pick<WayProps, 'client'> & { typed: string[] } = $props();
  const { game, table } = $derived(client);
</script>

<div class="scores">
  {#each table.seats as player, seat (seat)}
    <label>
      <Avatar {...player} size="2.25rem" />
      <strong class="clip grow" aria-hidden="true">{player.name}</strong>
      <input
        type="text"
        inputmode="numeric"
        autocomplete="off"
        maxlength="4"
        aria-label={t('{name}’s score so far', { name: player.name })}
        placeholder={t('Score')}
        bind:value={typed[seat]}
      />
    </label>
  {/each}
</div>
<Choice
  label={t('Who plays next?')}
  value={game.toEnter}
  choices={table.seats.map(({ name }, seat) => [seat, name] as const)}
  onchange={(seat) => void client.act({ type: 'give-clock', seat })}
/>

<style>
  .scores {
    display: grid;
    gap: 0.3rem;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-width: 0;
  }
  input {
    width: 7.5rem;
    font-size: 1.4rem;
    font-weight: 800;
    text-align: right;
  }
  input::placeholder {
    font-size: 1rem;
    font-weight: 600;
  }
</style>
