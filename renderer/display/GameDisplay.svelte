<script lang="ts">
  import { pageOf } from '../app/games.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { TableClient, type StartedTable } from '../table/client.svelte.ts';
  import { describeVote } from '../table/vote-wording.ts';
  import { listed } from '../ui/format.ts';
  import WayBack from './WayBack.svelte';

  const { table }: { table: StartedTable } = $props();
  const host = useHost();
  const client = new TableClient(host, () => table);
  const invitation = $derived(host.view?.house.invitation);
  const { Display } = $derived(pageOf(table.kind));
</script>

<Display {client} />
{#if invitation}<WayBack {table} {invitation} />{/if}
{#if table.vote?.declinedBy === null}
  <p class="card" role="status">
    <strong>{describeVote(table.vote, client)}</strong>
    Waiting for {listed(table.vote.waitingFor.map(client.nameOf))}.
  </p>
{/if}

<style>
  p {
    position: absolute;
    inset: auto 0 0;
    z-index: 5;
    width: fit-content;
    margin: auto;
    padding: 0.6em 1em;
    box-shadow:
      0 0 0 0.12em var(--accent),
      0 0.3em 1em #0008;
    font-size: 1.3em;
    text-align: center;
    text-wrap: balance;
  }
</style>
