<script lang="ts">
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import Tv from '@lucide/svelte/icons/tv';
  import UserMinus from '@lucide/svelte/icons/user-minus';
  import { nameKey } from '../../../shared/protocol/names.ts';
  import type { HouseDevice } from '../../../shared/protocol/views.ts';
  import { useHost } from '../../link/host-client.svelte.ts';
  import { plural, t, tc } from '../../locale/messages.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import { askToConfirm } from '../../ui/dialogs.svelte.ts';

  /** For the owner: all who may come in. A person has one row, however many devices they have used. */
  const host = useHost();
  const house = $derived(host.view?.house);
  const ORDER = ['here', 'display', 'away'];
  const STATUSES = { here: t('here'), display: t('showing the table'), away: t('away') };
  const NAMELESS = { here: tc('guest', 'Someone new'), display: t('TV'), away: t('Unused devices') };

  const guests = $derived.by(() => {
    const others = house?.devices?.filter(({ id }) => id !== house.you.id) ?? [];
    const rank = ({ name, status }: HouseDevice): number => 2 * ORDER.indexOf(status) + Number(name === '');
    const keyOf = ({ name, person, status }: HouseDevice): string => (name ? `:${person ?? nameKey(name)}` : status);
    const sorted = others.toSorted((a, b) => rank(a) - rank(b) || b.id - a.id);
    return sorted
      .map((first) => ({ first, devices: sorted.filter((device) => keyOf(device) === keyOf(first)) }))
      .filter(({ first, devices }) => first === devices[0]);
  });

  function remove(name: string, devices: readonly HouseDevice[]): void {
    askToConfirm({
      title: t('Remove {name}?', { name }),
      text: plural(
        devices.length,
        'That device is shut out and the house code changes. Everyone else stays. Its games can go on without it.',
        'Those {count} devices are shut out and the house code changes. Everyone else stays. Their games can go on without them.',
      ),
      yes: t('Remove'),
      onyes: () => {
        for (const { id } of devices) void host.send({ type: 'remove-guest', device: id }, ['no-such-guest']);
      },
    });
  }
</script>

<ul aria-label={t('Guests')}>
  {#each guests as { first, devices } (first.id)}
    {const name = $derived(first.name || NAMELESS[first.status])}
    {const Icon = $derived(first.status === 'display' ? Tv : Smartphone)}
    <li class="one-row">
      {#if first.name}<Avatar {...first} size="2rem" />{:else}<Icon size="2rem" strokeWidth={1.5} />{/if}
      <div class="grow">
        <p class="clip"><strong>{name}</strong></p>
        <p class="small soft">
          {STATUSES[first.status]}
          {#if devices.length > 1}· {plural(devices.length, '{count} device', '{count} devices')}{/if}
          {#if devices.some(({ owner }) => owner)}· {t('owner')}{/if}
        </p>
      </div>
      <Button
        look="quiet"
        icon={UserMinus}
        label={t('Remove {name}', { name })}
        onclick={() => remove(name, devices)}
      />
    </li>
  {:else}
    <li class="soft">{t('Nobody has come in yet.')}</li>
  {/each}
</ul>
