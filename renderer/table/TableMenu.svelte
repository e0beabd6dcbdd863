<script lang="ts">
  import House from '@lucide/svelte/icons/house';
  import Menu from '@lucide/svelte/icons/menu';
  import Pause from '@lucide/svelte/icons/pause';
  import QrCode from '@lucide/svelte/icons/qr-code';
  import type { Snippet } from 'svelte';
  import InviteDialog from '../lobby/InviteDialog.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { isTableside } from '../ui/game-names.ts';
  import Preferences from '../ui/Preferences.svelte';
  import SeatClaims from './SeatClaims.svelte';
  import type { Sitting } from './sitting.svelte.ts';
  import StandIns from './StandIns.svelte';

  interface Props {
    sitting: Pick<Sitting, 'table' | 'seats' | 'pause' | 'goHome'>;
    /** The game's own buttons. `then` closes the menu before it acts. */
    children?: Snippet<[then: (act: () => void) => () => void]>;
  }

  const { sitting, children }: Props = $props();
  const { table } = $derived(sitting);
  let showing = $state<'menu' | 'invite' | null>(null);

  // The last person cannot hand over, as computers do not play to an empty table.
  const replaceable = $derived(
    table.seats.filter(({ computer }) => computer === null).length > 1
      ? table.seats.flatMap(({ here }, seat) => (!here || sitting.seats.includes(seat) ? seat : []))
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
      {#if table.status === 'playing' && (sitting.seats.length > 0 || isTableside(table.kind)) && !table.pause}
        <Button icon={Pause} onclick={then(() => sitting.pause())}>Pause</Button>
      {/if}
      {@render children?.(then)}
      <Button icon={QrCode} onclick={() => (showing = 'invite')}>Invite</Button>
      <Button icon={House} onclick={then(() => sitting.goHome())}>Home</Button>
    </div>
    <Preferences />
    {#if table.status === 'playing' && !isTableside(table.kind) && table.seats.some(({ computer, standIn }, seat) => (computer === null || standIn) && !sitting.seats.includes(seat))}
      <details>
        <summary>Move a seat to this device</summary>
        <SeatClaims {table} onclaim={() => (showing = null)} />
      </details>
    {/if}
    {#if table.status === 'playing' && table.levels.length > 0 && sitting.seats.length > 0 && replaceable.length > 0}
      <details>
        <summary>Let a computer take over</summary>
        <StandIns {table} seats={replaceable} ondone={() => (showing = null)} />
      </details>
    {/if}
    <p class="small soft">Every move is saved as it is made. Words: {table.words.name}.</p>
  </Dialog>
{:else if showing === 'invite'}
  <InviteDialog onclose={() => (showing = null)} />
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
