<script lang="ts">
  import type { Invitation, TableView } from '../../shared/protocol/views.ts';
  import Qr from '../frame/Qr.svelte';
  import { absentFrom } from '../table/seats.ts';
  import { listed } from '../ui/format.ts';
  import { isTableside } from '../ui/game-names.ts';

  /** The QR code, while a game is held up by people who are not at it. They may need it to find the house again. */
  const { table, invitation }: { table: TableView; invitation: Invitation } = $props();
  const absent = $derived(absentFrom(table));
  const isHeldUp = $derived(table.pause !== null || table.toAct.every((seat) => !table.seats[seat]?.here));
</script>

{#if table.status === 'playing' && !isTableside(table.kind) && absent.length > 0 && isHeldUp}
  <section class="card" aria-label="The way back">
    <div><Qr text={invitation.joinUrl} /></div>
    <p><strong>Waiting for {listed(absent)}</strong> <span class="soft">Scan to come back</span></p>
  </section>
{/if}

<style>
  section {
    position: absolute;
    right: 0;
    bottom: 0;
    z-index: 4;
    display: grid;
    grid-template-columns: 7em minmax(0, 1fr);
    width: max(43cqw, 19em);
    align-items: center;
    gap: 0.8em;
    padding: 0.6em;
    border-radius: 0.7em;
    box-shadow: 0 0.2em 1em #0008;
  }
  strong {
    display: block;
  }
</style>
