<script lang="ts">
  import House from '@lucide/svelte/icons/house';
  import Radar from '@lucide/svelte/icons/radar';
  import { makeHouseAddress, parseHouseAddress } from '../../shared/protocol/relay.ts';
  import type { OwnerView } from '../../shared/protocol/views.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { navigate, visitPath } from '../link/route.svelte.ts';
  import { t } from '../locale/messages.ts';
  import Button from '../ui/Button.svelte';
  import { notify } from '../ui/notice.svelte.ts';

  const { owner }: { owner: OwnerView } = $props();
  const host = useHost();
  let typed = $state('');

  function visit(text: string): void {
    const address = parseHouseAddress(text);
    if (!address)
      return notify(t('An address looks like 192.168.1.20:7464. It is under the other house’s QR code.'), 'refusal');
    navigate(`${visitPath(makeHouseAddress(address))}/${address.code === null ? '' : `#code=${address.code}`}`);
  }
</script>

<section class="stack" aria-label={t('Nearby houses')}>
  <h3>{t('Nearby houses')}</h3>
  {#each owner.nearby as { name, url } (url)}
    <div class="one-row">
      <House />
      <strong class="clip grow">{name}</strong>
      <Button look="primary" label={t('Visit {name}', { name })} onclick={() => visit(url)}>{t('Visit')}</Button>
    </div>
  {:else}
    {#if owner.looking === 'not-asked'}
      <p class="small soft">
        {t('Join a game that another computer is hosting. Your firewall may ask first: choose Allow.')}
      </p>
      <Button icon={Radar} onclick={() => void host.send({ type: 'look-around' })}>{t('Look for houses')}</Button>
    {:else}
      <p class="small soft">
        {owner.looking === 'yes'
          ? t('No other house is open on this network just now.')
          : t('Looking for houses is turned off.')}
      </p>
    {/if}
  {/each}
  <form
    class="one-row"
    onsubmit={(event) => {
      event.preventDefault();
      visit(typed);
    }}
  >
    <input
      class="grow"
      type="text"
      aria-label={t('Address of a house')}
      placeholder={t('Or type its address')}
      autocomplete="off"
      bind:value={typed}
    />
    <Button submit>{t('Go')}</Button>
  </form>
</section>
