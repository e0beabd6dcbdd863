<script lang="ts">
  import BookPlus from '@lucide/svelte/icons/book-plus';
  import Bot from '@lucide/svelte/icons/bot';
  import House from '@lucide/svelte/icons/house';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Menu from '@lucide/svelte/icons/menu';
  import Pause from '@lucide/svelte/icons/pause';
  import QrCode from '@lucide/svelte/icons/qr-code';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import type { Snippet } from 'svelte';
  import { useHost } from '../link/host-client.svelte.ts';
  import type { TableClient } from '../table/client.svelte.ts';
  import { levelChoices, useGames } from '../table/game-page.ts';
  import SeatClaims from '../table/SeatClaims.svelte';
  import { hasSeveralPeople, mayClaim } from '../table/seats.ts';
  import WordVote from '../table/WordVote.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Select from '../ui/form/Select.svelte';
  import { listed } from '../ui/format.ts';
  import GuideDialog from './guide/GuideDialog.svelte';
  import InviteDialog from './InviteDialog.svelte';
  import Preferences from './Preferences.svelte';

  interface Props {
    client: Pick<TableClient, 'table' | 'seats' | 'pause' | 'proposeWord' | 'goHome'>;
    /** Who speaks for this device, where it has more than one seat. */
    seat?: number | undefined;
    /** The game's own buttons. `closeAnd` closes the menu before it acts. */
    children?: Snippet<[closeAnd: (act: () => void) => () => void]>;
    /** Under the buttons. */
    footer?: Snippet;
  }

  const { client, seat, children, footer }: Props = $props();
  const { table } = $derived(client);
  const host = useHost();
  const games = useGames();
  const page = $derived(games[table.kind]);
  let showing = $state<'menu' | 'invite' | 'word' | 'rules' | 'keys' | null>(null);
  const isPlaying = $derived(table.status === 'playing' && (client.seats.length > 0 || page.isTableside));

  const canClaim = $derived(
    table.status === 'playing' &&
      !page.isTableside &&
      table.seats.some((card) => mayClaim(card, host.view?.house.you.id)),
  );
  // The last person cannot hand over, as computers do not play to an empty table.
  const replaceable = $derived(
    isPlaying && table.levels.length > 0 && hasSeveralPeople(table)
      ? table.seats.flatMap(({ here }, seat) => (!here || client.seats.includes(seat) ? seat : []))
      : [],
  );
  let chosenLevel = $state<string>();
  const level = $derived(chosenLevel ?? page.computers?.usualLevel ?? '');

  const closeAnd = (act: () => void) => (): void => {
    showing = null;
    act();
  };

  function open(): void {
    chosenLevel = undefined;
    showing = 'menu';
  }

  function handOver(seat: number): void {
    void host.send({ type: 'hand-to-computer', table: table.id, seat, level });
  }
</script>

<Button icon={Menu} label="Menu" onclick={open} />

{#if showing === 'menu'}
  <Dialog title="Menu" onclose={() => (showing = null)}>
    <div class="buttons">
      {#if isPlaying && !table.pause}
        <Button icon={Pause} onclick={closeAnd(() => client.pause())}>Pause</Button>
        <Button icon={BookPlus} onclick={() => (showing = 'word')}>Add a word</Button>
      {/if}
      {@render children?.(closeAnd)}
      <Button icon={ScrollText} onclick={() => (showing = 'rules')}>Rules</Button>
      <Button icon={Keyboard} onclick={() => (showing = 'keys')}>Keys</Button>
      <Button icon={QrCode} onclick={() => (showing = 'invite')}>Invite</Button>
      <Button icon={House} onclick={closeAnd(() => client.goHome())}>Home</Button>
    </div>
    {@render footer?.()}
    <div>
      <details>
        <summary>Sound, look and letters</summary>
        <div class="stack"><Preferences /></div>
      </details>
      {#if canClaim}
        <details>
          <summary>Move a seat to this device</summary>
          <SeatClaims {table} onclaim={() => (showing = null)} />
        </details>
      {/if}
      {#if replaceable.length > 0}
        <details>
          <summary>Let a computer take over</summary>
          <div class="stack">
            <Select
              label="Level"
              value={level}
              choices={levelChoices(page, table)}
              onchange={(id) => (chosenLevel = id)}
            />
            {#each replaceable as seat (seat)}
              <Button icon={Bot} onclick={closeAnd(() => handOver(seat))}>Play for {table.seats[seat]?.name}</Button>
            {/each}
          </div>
        </details>
      {/if}
    </div>
    <p class="small soft">
      Every move is saved as it is made. Words: {listed([table.words.name, ...table.votedWords])}.
    </p>
  </Dialog>
{:else if showing === 'invite'}
  <InviteDialog onclose={() => (showing = null)} />
{:else if showing === 'word'}
  <WordVote {client} {seat} onclose={() => (showing = null)} />
{:else if showing}
  <GuideDialog {table} topic={showing} onclose={() => (showing = null)} />
{/if}

<style>
  .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }
  .buttons > :global(button) {
    justify-content: start;
    min-width: 0;
    padding: 0 0.6rem;
  }
</style>
