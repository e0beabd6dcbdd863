<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import Check from '@lucide/svelte/icons/check';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import type { Command } from '../../shared/protocol/commands.ts';
  import type { TableView } from '../../shared/protocol/views.ts';
  import AddPlayer from '../frame/AddPlayer.svelte';
  import NameForm from '../frame/NameForm.svelte';
  import { useHost } from '../link/host-client.svelte.ts';
  import { t } from '../locale/messages.ts';
  import { useGames, usualLevel } from '../table/game-page.ts';
  import SeatClaims from '../table/SeatClaims.svelte';
  import { mayClaim, peopleHere } from '../table/seats.ts';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { describeRefusal } from '../ui/refusals.ts';

  /** Everybody who could still take a seat: this device's person, the others in the house, and a computer. */
  const { table, canArrange, ondone }: { table: TableView; canArrange: boolean; ondone?: () => void } = $props();
  const host = useHost();
  const games = useGames();
  const page = $derived(games[table.kind]);
  const you = $derived(host.view?.house.you);
  const lobby = $derived(host.view?.lobby);
  const at = $derived({ table: table.id });
  let showing = $state<'name' | 'claims' | null>(null);

  const hasRoom = $derived(table.seats.length < table.mostSeats);
  const mustSit = $derived(!page.isTableside && !table.seats.some(({ device }) => device === you?.id));
  const isAtTable = (name: string): boolean => table.seats.some((seat) => seat.name === name);
  // An older house, which lists no offers, cannot make one.
  const here = $derived(
    peopleHere(table.offers && lobby ? lobby.people : []).filter(
      ({ id, name }) => id !== you?.id && !isAtTable(name) && !table.seats.some(({ device }) => device === id),
    ),
  );
  const saved = $derived(lobby?.household.filter(({ name }) => !isAtTable(name)));

  function add(command: Command): void {
    showing = null;
    void host.send(command);
    ondone?.();
  }

  const sit = (name: string): void => add({ type: 'sit', ...at, name });
</script>

{#if mustSit}
  <div class="row">
    <Button
      look="primary"
      disabledBecause={hasRoom ? undefined : describeRefusal({ code: 'table-full', limit: table.mostSeats })}
      onclick={() => sit(you?.name ?? '')}
    >
      {t('Sit down')}
    </Button>
    {#if table.seats.some((seat) => mayClaim(seat, you?.id))}
      <Button onclick={() => (showing = 'claims')}>{t('I am already on the list')}</Button>
    {/if}
  </div>
{/if}
{#if canArrange && hasRoom}
  <div class="row" role="group" aria-label={t('Add players')}>
    {#each here as guest (guest.id)}
      {const offer = $derived(table.offers?.find(({ device }) => device === guest.id))}
      {const isInvited = $derived(offer?.declined === false)}
      <!-- It stays once pressed, or the next face would slide away from the finger that is on its way there. -->
      <button
        class="one-row sinks"
        aria-pressed={isInvited}
        onclick={(event) =>
          event.detail < 2 && add({ type: isInvited ? 'withdraw-offer' : 'offer-seat', ...at, device: guest.id })}
      >
        {#if isInvited}
          <span class="icon centred"><Check strokeWidth={3} /></span>
        {:else}
          <Avatar {...guest} size="2.25rem" />
        {/if}
        <span class="clip">
          {page.isTableside
            ? guest.name
            : offer?.declined
              ? t('Ask {name} again', { name: guest.name })
              : t('Invite {name}', { name: guest.name })}
        </span>
      </button>
    {/each}
    {#if table.levels.length > 0}
      <button
        class="one-row sinks"
        aria-label={t('Add a computer player')}
        onclick={() => add({ type: 'seat-computer', ...at, level: usualLevel(page, lobby), character: true })}
      >
        <span class="icon centred"><Bot /></span>{t('Add a computer')}
      </button>
    {/if}
    {#if !page.isTableside && !mustSit && table.sharesDevice}
      <button class="one-row sinks" aria-label={t('Add a player on this device')} onclick={() => (showing = 'name')}>
        <span class="icon centred"><UserPlus size={22} /></span>{t('Add a player')}
      </button>
    {/if}
  </div>
  {#if page.isTableside}
    {const people = $derived(saved?.filter(({ name }) => !here.some((guest) => guest.name === name)))}
    <NameForm label={t('Add a player by name')} button={t('Add')} {people} repeating onname={sit} />
  {/if}
{/if}

{#if showing === 'name'}
  <AddPlayer people={saved} onname={sit} onclose={() => (showing = null)} />
{:else if showing === 'claims'}
  <Dialog title={t('Which are you?')} onclose={() => (showing = null)}>
    <SeatClaims {table} onclaim={() => (showing = null)} />
  </Dialog>
{/if}

<style>
  .row {
    justify-content: center;
  }
  .row:empty {
    display: none;
  }
  button {
    max-width: min(100%, 16rem);
    min-height: var(--target);
    padding: 0 0.9rem 0 0.25rem;
    border-radius: var(--target);
    background: var(--paper);
    box-shadow:
      inset 0 0 0 1px var(--line),
      0 2px 0 #0003;
    font-weight: 800;
  }
  [aria-pressed='true'] {
    background: var(--accent-wash);
  }
  .icon {
    flex: none;
    width: 2.25rem;
    height: 2.25rem;
    border-radius: 50%;
    background: var(--chosen);
    color: var(--on-chosen);
  }
</style>
