<script lang="ts">
  import { useHost } from '../link/host-client.svelte.ts';
  import type { TableClient } from '../table/client.svelte.ts';
  import OwnClaim from '../table/OwnClaim.svelte';
  import { describeVote } from '../table/vote-wording.ts';
  import Banner from '../ui/Banner.svelte';
  import Button from '../ui/Button.svelte';
  import { listed } from '../ui/format.ts';
  import { notify } from '../ui/notice.svelte.ts';
  import { onChange } from '../ui/on-change.svelte.ts';

  const { client }: { client: TableClient } = $props();
  const host = useHost();
  const { table, seats, nameOf } = $derived(client);
  const vote = $derived(table.vote?.declinedBy === null ? table.vote : null);
  const asked = $derived(vote?.waitingFor.filter((seat) => seats.includes(seat)) ?? []);

  onChange(
    () => table.vote?.declinedBy ?? null,
    (seat) =>
      seat !== null &&
      notify(seat === table.vote?.proposer ? 'The question is withdrawn.' : `${nameOf(seat)} said no.`),
  );

  onChange(
    () => table.votedWords.length,
    (now, before) => now > before && notify(`${listed(table.votedWords.slice(before))} now counts as a word.`),
  );

  function answer(agree: boolean): void {
    if (vote) void host.send({ type: 'vote', table: table.id, vote: vote.id, agree }, ['no-such-vote']);
  }
</script>

{#if vote}
  <Banner label="A question for the table">
    {describeVote(vote, client)}
    {#if asked.length === 0}
      Waiting for {listed(vote.waitingFor.map(nameOf))}.
    {:else if seats.length > 1}
      {listed(asked.map(nameOf))}, do you agree?
    {/if}
    {#snippet actions()}
      {#if asked.length > 0}
        <Button onclick={() => answer(false)}>No</Button>
        <Button look="primary" onclick={() => answer(true)}>Agree</Button>
      {:else if seats.includes(vote.proposer)}
        <Button onclick={() => answer(false)}>Withdraw</Button>
      {/if}
    {/snippet}
  </Banner>
{/if}

<OwnClaim {table} />
