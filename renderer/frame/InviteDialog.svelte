<script lang="ts">
  import Tv from '@lucide/svelte/icons/tv';
  import { describeListenFailure } from '../../shared/protocol/listen-failures.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { housePath } from '../link/route.svelte.ts';
  import { rich, t } from '../locale/messages.ts';
  import Sentence from '../locale/Sentence.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { askToConfirm } from '../ui/dialogs.svelte.ts';
  import Select from '../ui/form/Select.svelte';
  import JoinCode from './JoinCode.svelte';
  import JoinHelp, { joinTimeout } from './JoinHelp.svelte';
  import Guests from './seats/Guests.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const host = useHost();
  const house = $derived(host.view?.house);
  const lobby = $derived(host.view?.lobby);
  const invitation = $derived(house?.invitation);
  const addresses = $derived(lobby?.owner?.addresses ?? []);
  const arrivals = $derived(lobby?.people.filter(({ online }) => online).length ?? 0);
  const guestGotIn = $derived(lobby?.people.some(({ owner, online }) => online && !owner));
  const nobodyCame = joinTimeout(() => (invitation ? arrivals : undefined));

  const ADAPTERS = new Map([
    ['Network', t('Network')],
    ['Virtual network', t('Virtual network')],
    ['Fixed address', t('Fixed address')],
  ]);

  /** The host gives an adapter's kind in English, and the system's name for it may follow: "Network (en0)". */
  function adapterName(label: string): string {
    return label.replace(/^[^(]*[^( ]/, (kind) => ADAPTERS.get(kind) ?? kind);
  }

  function closeHouse(): void {
    askToConfirm({
      title: t('Close the house?'),
      text: t('Guests are disconnected until you invite them again. Their games are kept.'),
      yes: t('Close it'),
      onyes: () => {
        void host.send({ type: 'close-house' });
        onclose();
      },
    });
  }
</script>

<Dialog title={t('Invite')} wide={Boolean(invitation && house?.you.owner)} {onclose}>
  {#if house && invitation}
    <div class="auto-columns">
      <div class="stack">
        <JoinCode {invitation} />
        {#if addresses.length > 1}
          <Select
            label={t('Network')}
            value={new URL(invitation.url).hostname}
            choices={addresses.map(
              ({ ip, label }) => [ip, t('{adapter}: {ip}', { adapter: adapterName(label), ip })] as const,
            )}
            onchange={(address: string) => void host.send({ type: 'invite', address })}
          />
        {/if}
        {#if nobodyCame.current}<JoinHelp {guestGotIn} />{/if}
      </div>
      <div class="stack">
        <h3>{t('Show the table on a TV')}</h3>
        <p class="small soft">
          {#snippet address()}<strong>{invitation.url.replace('http://', '')}tv</strong>{/snippet}
          <Sentence
            parts={rich('In the TV’s browser, open {address} and type the house code. It never shows anyone’s tiles.', {
              address,
            })}
          />
        </p>
        <Button icon={Tv} onclick={() => void open(housePath('/display'), '_blank', 'noopener')}>
          {t('Open the display here')}
        </Button>
        {#if house.you.owner}
          <h3>{t('Guests')}</h3>
          <Guests />
          <div class="row">
            <Button onclick={() => void host.send({ type: 'new-code' })}>{t('Change the code')}</Button>
            <Button onclick={closeHouse}>{t('Close the house')}</Button>
          </div>
        {/if}
      </div>
    </div>
  {:else if house?.open}
    <p>
      {lobby?.owner?.listenFailure
        ? describeListenFailure(lobby.owner.listenFailure)
        : t('This computer is not on a network. Join your Wi-Fi, and the code will appear.')}
    </p>
    <Button onclick={() => void host.send({ type: 'close-house' })}>{t('Close the house')}</Button>
  {:else}
    <p>
      {t(
        'So far only this computer can reach your games. Open the house, and anyone on your Wi-Fi with the code can join.',
      )}
    </p>
    <p>
      <strong>{t('Your computer may now ask whether to let Tilehouse use the network. Choose Allow.')}</strong>
      {t('On Windows, tick “Private networks”; Cancel blocks phones until you change it in the firewall’s settings.')}
    </p>
    {#if house?.program && house.program !== 'Tilehouse'}
      <p>
        {t('It will call this program “{program}”.', { program: house.program })}
      </p>
    {/if}
    <Button look="primary" onclick={() => void host.send({ type: 'invite' })}>{t('Open the house')}</Button>
  {/if}
  {#if !invitation && (house?.devices?.length ?? 0) > 1}
    <h3>{t('Guests')}</h3>
    <Guests />
  {/if}
</Dialog>

<style>
  .auto-columns {
    --column: 17rem;
    gap: 1.25rem 2rem;
  }
</style>
