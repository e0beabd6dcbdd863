<script lang="ts">
  import BookPlus from '@lucide/svelte/icons/book-plus';
  import House from '@lucide/svelte/icons/house';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Menu from '@lucide/svelte/icons/menu';
  import Pause from '@lucide/svelte/icons/pause';
  import QrCode from '@lucide/svelte/icons/qr-code';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import type { Snippet } from 'svelte';
  import { useHost } from '../link/host-client.svelte.ts';
  import type { TableClient } from '../table/client.svelte.ts';
  import SeatClaims from '../table/SeatClaims.svelte';
  import { hasSeveralPeople, mayClaim } from '../table/seats.ts';
  import WordVote from '../table/WordVote.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { listed } from '../ui/format.ts';
  import { isTableside } from '../ui/game-names.ts';
  import GuideDialog from './guide/GuideDialog.svelte';
  import InviteDialog from './InviteDialog.svelte';
  import Preferences from './Preferences.svelte';
  import StandIns from './StandIns.svelte';

  interface Props {
    client: Pick<TableClient, 'table' | 'seats' | 'pause' | 'proposeWord' | 'goHome'>;
    /** Who speaks for this device, where it has more than one seat. */
    seat?: number | undefined;
    /** The game's own buttons. `then` closes the menu before it acts. */
    children?: Snippet<[then: (act: () => void) => () => void]>;
    /** Under the buttons. */
    footer?: Snippet;
  }

  const { client, seat, children, footer }: Props = $props();
  const { table } = $derived(client);
  const host = useHost();
  let showing = $state<'menu' | 'invite' | 'word' | 'rules' | 'keys' | null>(null);
  const isPlaying = $derived(table.status === 'playing' && (client.seats.length > 0 || isTableside(table.kind)));

  const canClaim = $derived(
    table.status === 'playing' &&
      !isTableside(table.kind) &&
      table.seats.some((card) => mayClaim(card, host.view?.house.you.id)),
  );
  // The last person cannot hand over, as computers do not play to an empty table.
  const replaceable = $derived(
    isPlaying && table.levels.length > 0 && hasSeveralPeople(table)
      ? table.seats.flatMap(({ here }, seat) => (!here || client.seats.includes(seat) ? seat : []))
      : [],
  );

  const then = (act: () => void) => (): void => {
    showing = null;
    act();
  };
</script>

<Button icon={Menu} label="Menu" onclick={() => (showing = 'menu')} />

{#if showing === 'menu'}
  <Dialog title="Menu" onclose={() => (showing = null)}>
    <div class="buttons">
      {#if isPlaying && !table.pause}
        <Button icon={Pause} onclick={then(() => client.pause())}>Pause</Button>
        <Button icon={BookPlus} onclick={() => (showing = 'word')}>Add a word</Button>
      {/if}
      {@render children?.(then)}
      <Button icon={ScrollText} onclick={() => (showing = 'rules')}>Rules</Button>
      <Button icon={Keyboard} onclick={() => (showing = 'keys')}>Keys</Button>
      <Button icon={QrCode} onclick={() => (showing = 'invite')}>Invite</Button>
      <Button icon={House} onclick={then(() => client.goHome())}>Home</Button>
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
          <StandIns {table} seats={replaceable} ondone={() => (showing = null)} />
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
