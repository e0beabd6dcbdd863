<script lang="ts">
  import { useHost } from '../link/host-client.svelte.ts';
  import { t } from '../locale/messages.ts';
  import { TableClient, type StartedTable } from '../table/client.svelte.ts';
  import { describeVote, useGamesOnDisplay } from '../table/game-page.ts';
  import { absentFrom } from '../table/seats.ts';
  import { listed } from '../ui/format.ts';
  import Lazy from '../ui/Lazy.svelte';

  const { table }: { table: StartedTable } = $props();
  const host = useHost();
  const games = useGamesOnDisplay();
  const page = $derived(games[table.kind]);
  const client = new TableClient(host, () => table);
  const invitation = $derived(host.view?.house.invitation);
  const absent = $derived(absentFrom(table));
  const vacant = $derived(table.vacant?.[0]);
  const isHeldUp = $derived(table.pause !== null || table.toAct.every((seat) => !table.seats[seat]?.here));
</script>

<div class="screen">
  <div class="game">
    <Lazy module={page.loadDisplay()}>
      {#snippet children(Display)}<Display {client} />{/snippet}
    </Lazy>
    <!-- Those who hold the game up may need the code to find the house again. -->
    {#if invitation && table.status === 'playing' && !page.isTableside && absent.length > 0 && isHeldUp}
      <section class="card" aria-label={t('The way back')}>
        <div>
          <Lazy module={import('../frame/Qr.svelte')}>
            {#snippet children(Qr)}<Qr text={invitation.joinUrl} />{/snippet}
          </Lazy>
        </div>
        <p>
          <strong>{t('Waiting for {names}', { names: listed(absent) })}</strong>
          <span class="soft">{t('Scan to come back')}</span>
        </p>
      </section>
    {/if}
  </div>
  {#if table.vote?.declinedBy === null}
    <p class="card vote" role="status">
      <strong>{describeVote(page, table.vote, client)}</strong>
      {t('Waiting for {names}.', { names: listed(table.vote.waitingFor.map(client.nameOf)) })}
    </p>
  {:else if vacant !== undefined && table.toAct.includes(vacant)}
    <p class="card vote" role="status">
      <strong>{t('{name} has left the house.', { name: client.nameOf(vacant) })}</strong>
    </p>
  {/if}
</div>

<style>
  /* A question has a row of its own, since the room needs the whole board to answer it. */
  .screen {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.7em;
    height: 100%;
  }
  .game {
    position: relative;
  }
  .vote {
    padding: 0.35em 1em;
    box-shadow: 0 0 0 0.12em var(--accent);
    font-size: 1.15em;
    text-align: center;
    text-wrap: balance;
  }
  section {
    position: absolute;
    right: 0;
    bottom: 0;
    z-index: 4;
    display: grid;
    grid-template-columns: 7em minmax(0, 1fr);
    width: 23.5em;
    align-items: center;
    gap: 0.8em;
    padding: 0.6em;
    border-radius: 0.7em;
    box-shadow: 0 0.2em 1em #0008;
  }
  section strong {
    display: block;
  }
</style>
