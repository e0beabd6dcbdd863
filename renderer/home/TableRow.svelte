<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import type { HouseView, TableSummary } from '../../shared/protocol/views.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { goToTable } from '../link/route.svelte.ts';
  import { useGames } from '../table/game-page.ts';
  import { describeWinners, mayClaim } from '../table/seats.ts';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import { askToConfirm } from '../ui/dialogs.svelte.ts';
  import { formatAgo, listed } from '../ui/format.ts';

  const { table, you }: { table: TableSummary; you: HouseView['you'] } = $props();
  const host = useHost();
  const games = useGames();
  const page = $derived(games[table.kind]);
  const nameOf = (seat: number): string => table.seats[seat]?.name ?? '';
  // Any device may act for a table with real tiles, whose players are listed by name.
  const seated = $derived(page.isTableside || table.seats.some((seat) => seat.device === you.id));
  const canJoin = $derived(!seated && table.status === 'gathering' && table.seats.length < table.mostSeats);
  // When the host's address changes, a phone is a stranger to it, and only the name says whose seat is waiting.
  const waiting = $derived(
    table.seats.findIndex(
      (seat) =>
        mayClaim(seat, you.id) && (seat.standIn || !seat.here) && seat.name.toLowerCase() === you.name.toLowerCase(),
    ),
  );

  const { verb, look, onclick } = $derived.by(() => {
    if (table.status === 'ended') return { verb: 'Result', look: 'plain', onclick: open } as const;
    if (seated) return { verb: 'Continue', look: 'primary', onclick: open } as const;
    if (waiting >= 0) return { verb: 'Rejoin', look: 'primary', onclick: rejoin } as const;
    if (canJoin) return { verb: 'Join', look: 'primary', onclick: join } as const;
    return { verb: 'Watch', look: 'plain', onclick: open } as const;
  });

  const status = $derived.by(() => {
    const [waitingFor, other] = table.toAct;
    if (table.status === 'gathering') return 'Waiting for players';
    if (table.standings) return describeWinners(table.standings, nameOf);
    const stage = page.describeStage?.(table);
    if (stage !== undefined) return stage;
    if (waitingFor === undefined || other !== undefined) return 'Under way';
    const onlyMine = table.seats.every((seat, index) => (seat.device === you.id) === (index === waitingFor));
    return onlyMine ? 'Your turn' : `${nameOf(waitingFor)} to play`;
  });

  function open(): void {
    goToTable(table.id);
  }

  function join(): void {
    void host.send({ type: 'sit', table: table.id, name: you.name });
    open();
  }

  function rejoin(): void {
    void host.send({ type: 'claim', table: table.id, seat: waiting });
    open();
  }

  function remove(): void {
    const { id, status } = table;
    askToConfirm({
      title: 'Delete this game?',
      text:
        status === 'ended'
          ? 'Its result, and any record set in it, will be gone for good.'
          : 'It will be gone for good, for all of its players.',
      yes: 'Delete',
      onyes: () => void host.send({ type: 'delete-table', table: id }),
    });
  }
</script>

<li class="row">
  <div class="about">
    <p class="title">
      <strong>{page.title}</strong>
      <span class="small soft clip">{status} · {formatAgo(table.playedAt, Date.now())}</span>
    </p>
    <ul class="row small">
      {#each table.seats as { name, colour, computer }, seat (seat)}
        <li class="one-row player">
          <Avatar {name} {colour} {computer} />
          <span class="clip">{name}</span>
          {#if table.scores}<strong>{table.scores[seat]}</strong>{/if}
        </li>
      {/each}
    </ul>
  </div>
  {#if you.owner}<Button look="quiet" icon={Trash} label="Delete this game" onclick={remove} />{/if}
  <Button {look} label="{verb}: {page.title} with {listed(table.seats.map(({ name }) => name))}" {onclick}>
    {verb}
  </Button>
</li>

<style>
  li {
    gap: 0.3rem;
  }
  li:not(.player) {
    justify-content: flex-end;
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }
  .about {
    display: grid;
    flex: 1 1 11rem;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
  }
  .title {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.4rem;
  }
  .player {
    max-width: 11rem;
  }
</style>
