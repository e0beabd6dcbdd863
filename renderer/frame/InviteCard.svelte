<script lang="ts">
  import QrCode from '@lucide/svelte/icons/qr-code';
  import type { DeviceSummary, HouseView } from '../../shared/protocol/views.ts';
  import Button from '../ui/Button.svelte';
  import { listed } from '../ui/format.ts';
  import InviteDialog from './InviteDialog.svelte';
  import JoinCode from './JoinCode.svelte';
  import JoinHelp, { joinTimeout } from './JoinHelp.svelte';

  const { house, people }: { house: HouseView; people: readonly DeviceSummary[] } = $props();
  const others = $derived(people.filter(({ id, online }) => online && id !== house.you.id));
  const nobodyCame = joinTimeout(() => (house.invitation && others.length === 0 ? 0 : undefined));
  let inviting = $state(false);
</script>

<section class="card stack" aria-label="Play together">
  <h2>Play together</h2>
  {#if house.invitation && house.you.owner}
    <JoinCode invitation={house.invitation} />
  {:else if house.you.owner}
    <p class="soft">Phones and tablets on your Wi-Fi join with a scan. There is nothing to install.</p>
  {/if}
  {#if others.length > 0}
    <p class="soft">Also at {house.name}: {listed(others.map(({ name }) => name))}.</p>
  {:else if nobodyCame.current && house.you.owner && !inviting}
    <JoinHelp />
  {/if}
  <Button icon={QrCode} onclick={() => (inviting = true)}>
    {house.invitation && house.you.owner ? 'Guests and TV' : 'Invite'}
  </Button>
</section>

{#if inviting}<InviteDialog onclose={() => (inviting = false)} />{/if}
