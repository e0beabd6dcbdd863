<script lang="ts">
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import Tv from '@lucide/svelte/icons/tv';
  import UserMinus from '@lucide/svelte/icons/user-minus';
  import { nameKey } from '../../../shared/protocol/names.ts';
  import type { HouseDevice } from '../../../shared/protocol/views.ts';
  import { useHost } from '../../link/host-client.svelte.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import { askToConfirm } from '../../ui/dialogs.svelte.ts';

  /** For the owner: every device that may come in, under the person who uses it. */
  const host = useHost();
  const house = $derived(host.view?.house);
  const STATUSES = { here: 'here', display: 'showing the table', away: 'away' };

  const users = $derived.by(() => {
    const others = house?.devices?.filter(({ id }) => id !== house.you.id) ?? [];
    const sorted = others.toSorted((a, b) => Number(a.status === 'away') - Number(b.status === 'away') || b.id - a.id);
    const keyOf = ({ id, name, person }: HouseDevice): string | number =>
      name === '' ? -id : (person ?? nameKey(name));
    return sorted
      .map((first) => ({ first, devices: sorted.filter((device) => keyOf(device) === keyOf(first)) }))
      .filter(({ first, devices }) => first === devices[0]);
  });

  function nameOf({ id, name, status }: HouseDevice): string {
    return name || (status === 'display' ? `TV ${id}` : `Device ${id}`);
  }

  function remove(device: HouseDevice, name: string): void {
    askToConfirm({
      title: `Remove ${name}?`,
      text: 'That device is shut out and the house code changes. Everyone else stays. Its games can go on without it.',
      yes: 'Remove',
      onyes: () => void host.send({ type: 'remove-guest', device: device.id }, ['no-such-guest']),
    });
  }
</script>

{#snippet controls(device: HouseDevice, name: string)}
  <span class="small soft">{device.owner ? `owner, ${STATUSES[device.status]}` : STATUSES[device.status]}</span>
  <Button look="quiet" icon={UserMinus} label="Remove {name}" onclick={() => remove(device, name)} />
{/snippet}

<ul aria-label="Guests">
  {#each users as { first, devices } (first.id)}
    <li>
      <div class="one-row">
        {#if first.name !== ''}
          <Avatar {...first} size="2rem" />
        {:else}
          {const Icon = $derived(first.status === 'display' ? Tv : Smartphone)}
          <span class="icon"><Icon aria-hidden="true" /></span>
        {/if}
        <strong class="clip grow">{nameOf(first)}</strong>
        {#if devices.length === 1}{@render controls(first, nameOf(first))}{/if}
      </div>
      {#each devices.length > 1 ? devices : [] as device (device.id)}
        <div class="one-row device">
          <span class="clip grow">Device {device.id}</span>
          {@render controls(device, `${first.name}’s device ${device.id}`)}
        </div>
      {/each}
    </li>
  {:else}
    <li class="soft">Nobody has come in yet.</li>
  {/each}
</ul>

<style>
  .one-row {
    min-height: var(--target);
  }
  .icon {
    display: grid;
    flex: none;
    place-items: center;
    width: 2rem;
  }
  .device {
    padding-left: 2.5rem;
  }
</style>
