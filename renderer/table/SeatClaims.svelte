<script lang="ts">
  import type { TableView } from '../../shared/protocol/views.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { t } from '../locale/messages.ts';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import { mayClaim } from './seats.ts';

  const { table, onclaim }: { table: TableView; onclaim?: () => void } = $props();
  const host = useHost();

  function claim(seat: number): void {
    void host.send({ type: 'claim', table: table.id, seat });
    onclaim?.();
  }
</script>

<ul class="stack">
  {#each table.seats as card, seat (seat)}
    {#if mayClaim(card, host.view?.house.you.id)}
      {const { name, colour, avatar } = $derived(card)}
      <li class="one-row">
        <Avatar {name} {colour} {avatar} />
        <strong class="clip grow">{name}</strong>
        <Button label={t('This is me: {name}', { name })} onclick={() => claim(seat)}>{t('This is me')}</Button>
      </li>
    {/if}
  {/each}
</ul>
