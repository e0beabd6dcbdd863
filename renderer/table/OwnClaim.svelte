<script lang="ts">
  import type { TableView } from '../../shared/protocol/views.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { t } from '../locale/messages.ts';
  import Banner from '../ui/Banner.svelte';
  import Button from '../ui/Button.svelte';

  /** This device's request for a seat, or for a computer to take one, for as long as it waits on somebody else. */
  const { table }: { table: TableView } = $props();
  const host = useHost();
  const house = $derived(host.view?.house);
  const seat = $derived(table.claimed ?? table.standInAsked ?? null);
</script>

{#if seat !== null && house && !house.claims.some(({ device }) => device === house.you.id)}
  {const withdrawal = $derived({ type: 'answer-claim', table: table.id, device: house.you.id, agree: false } as const)}
  {const name = $derived(table.seats[seat]?.name ?? '')}
  <Banner label={t('Your request')}>
    {table.claimed === null
      ? t('Asking {name}, who is still connected, whether a computer may play for them.', { name })
      : t('Waiting for someone to confirm that you are {name}.', { name })}
    {#snippet actions()}<Button onclick={() => void host.send(withdrawal)}>{t('Cancel')}</Button>{/snippet}
  </Banner>
{/if}
