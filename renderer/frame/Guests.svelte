<script lang="ts">
  import UserMinus from '@lucide/svelte/icons/user-minus';
  import type { DeviceSummary } from '../../shared/protocol/views.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { askToConfirm } from '../ui/dialogs.svelte.ts';

  /** The owner's say over who is in. During a game the people are not listed. */
  const { people, onclose }: { people: readonly DeviceSummary[] | undefined; onclose: () => void } = $props();
  const host = useHost();
  const guests = $derived(people?.filter(({ owner }) => !owner).sort((a, b) => Number(b.online) - Number(a.online)));

  function remove({ id, name }: DeviceSummary): void {
    askToConfirm({
      title: `Remove ${name}?`,
      text: 'Their device is shut out and the house code changes. Other guests stay, and their seats are kept.',
      yes: 'Remove',
      onyes: () => void host.send({ type: 'remove-guest', device: id }),
    });
  }

  function closeHouse(): void {
    askToConfirm({
      title: 'Close the house?',
      text: 'Guests are disconnected until you invite them again. Their games are kept.',
      yes: 'Close it',
      onyes: () => {
        void host.send({ type: 'close-house' });
        onclose();
      },
    });
  }
</script>

{#if guests}
  <h3>Guests</h3>
  <ul>
    {#each guests as guest (guest.id)}
      <li>
        <strong class="clip">{guest.name}</strong>
        <span class="small soft">{guest.online ? 'here' : 'away'}</span>
        <Button look="quiet" icon={UserMinus} label="Remove {guest.name}" onclick={() => remove(guest)} />
      </li>
    {:else}
      <li class="soft">Nobody has come in yet.</li>
    {/each}
  </ul>
{/if}
<div class="row">
  <Button onclick={() => void host.send({ type: 'new-code' })}>Change the code</Button>
  <Button onclick={closeHouse}>Close the house</Button>
</div>

<style>
  li:has(strong) {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 0.5rem;
  }
</style>
