<script lang="ts">
  import QrCode from '@lucide/svelte/icons/qr-code';
  import type { DeviceSummary, HouseView } from '../../shared/protocol/views.ts';
  import { t } from '../locale/messages.ts';
  import Button from '../ui/Button.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import JoinCode from './JoinCode.svelte';
  import JoinHelp, { joinTimeout } from './JoinHelp.svelte';

  /** The way in for other devices. The owner has the code in view for as long as the house is open. */
  const { house, people }: { house: HouseView; people: readonly DeviceSummary[] } = $props();
  const invitation = $derived(house.you.owner ? house.invitation : null);
  const isAlone = $derived(!people.some(({ id, online }) => online && id !== house.you.id));
  const nobodyCame = joinTimeout(() => (invitation && isAlone ? 0 : undefined));
  let inviting = $state(false);
</script>

{#if invitation}<div><JoinCode {invitation} /></div>{/if}
{#if nobodyCame.current && !inviting}<JoinHelp />{/if}
<Button icon={QrCode} onclick={() => (inviting = true)}>{invitation ? t('Guests and TV') : t('Invite')}</Button>

{#if inviting}
  <Lazy module={import('./InviteDialog.svelte')}>
    {#snippet children(InviteDialog)}<InviteDialog onclose={() => (inviting = false)} />{/snippet}
  </Lazy>
{/if}

<style>
  div {
    justify-self: stretch;
    padding: 0.4rem 0.2rem;
    border-radius: var(--radius);
    background: var(--paper-sunk);
    font-size: 0.8rem;
  }
</style>
