<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import type { HouseView, TableSummary } from '../../shared/protocol/views.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { goToTable } from '../link/route.svelte.ts';
  import { t } from '../locale/messages.ts';
  import { useGames } from '../table/game-page.ts';
  import { describeWinners, seatAwaiting } from '../table/seats.ts';
  import Button from '../ui/Button.svelte';
  import { askToConfirm } from '../ui/dialogs.svelte.ts';
  import Faces from '../ui/Faces.svelte';
  import { formatAgo, formatPoints, listed } from '../ui/format.ts';
  import { namesForLabel } from './company.ts';

  const { table, you }: { table: TableSummary; you: HouseView['you'] } = $props();
  const host = useHost();
  const games = useGames();
  const page = $derived(games[table.kind]);
  const nameOf = (seat: number): string => table.seats[seat]?.name ?? '';
  // Any device may act for a table with real tiles, whose players are listed by name.
  const seated = $derived(page.isTableside || table.seats.some((seat) => seat.device === you.id));
  const canJoin = $derived(!seated && table.status === 'gathering' && table.seats.length < table.mostSeats);
  const waiting = $derived(seatAwaiting(table, you));
  const isMyTurn = $derived(
    table.toAct.length === 1 &&
      table.seats.every((seat, index) => (seat.device === you.id) === table.toAct.includes(index)),
  );
  const names = $derived(namesForLabel(table.seats));
  const id = $props.id();

  const {
    verb,
    onclick,
    isPressing = false,
  } = $derived.by(() => {
    if (table.status === 'ended') return { verb: t('Result'), onclick: open };
    if (seated) return { verb: t('Continue'), onclick: open, isPressing: isMyTurn };
    if (waiting >= 0) return { verb: t('Rejoin'), onclick: rejoin, isPressing: true };
    if (canJoin) return { verb: t('Join'), onclick: join, isPressing: true };
    return { verb: t('Watch'), onclick: open };
  });

  const status = $derived.by(() => {
    const [waitingFor, other] = table.toAct;
    if (table.status === 'gathering') return t('Waiting for players');
    if (table.standings) return describeWinners(table.standings, nameOf);
    const stage = page.describeStage?.(table);
    if (stage !== undefined) return stage;
    if (waitingFor === undefined || other !== undefined) return t('Under way');
    return isMyTurn ? t('Your turn') : t('{name} to play', { name: nameOf(waitingFor) });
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
      title: t('Delete this game?'),
      text:
        status === 'ended'
          ? t('Its result, and any record set in it, will be gone for good.')
          : t('It will be gone for good, for all of its players.'),
      yes: t('Delete'),
      onyes: () => void host.send({ type: 'delete-table', table: id }),
    });
  }
</script>

<li class="card one-row">
  <button
    class="one-row grow sinks"
    aria-label="{verb}: {names.length > 0
      ? t('{title} with {names}', { title: page.title, names: listed(names) })
      : page.title}"
    aria-describedby={id}
    {onclick}
  >
    <span class="faces"><Faces people={table.seats} most={3} /></span>
    <span class="grow about" {id}>
      <span class="row title">
        <strong style:flex="1 1 min-content">{page.title}</strong>
        <strong class={['verb', { pressing: isPressing }]}>{verb}</strong>
      </span>
      <span class="small clip">
        {table.seats
          .map(({ name }, seat) => (table.scores ? `${name} ${formatPoints(table.scores[seat] ?? 0)}` : name))
          .join(' · ')}
      </span>
      <span class="small soft"><strong>{status}</strong> · {formatAgo(table.playedAt, Date.now())}</span>
    </span>
  </button>
  {#if you.owner}<Button look="quiet" icon={Trash} label={t('Delete this game')} onclick={remove} />{/if}
</li>

<style>
  li {
    gap: 0;
    color: var(--ink-soft);
  }
  button {
    gap: 0.65rem;
    padding: 0.45rem 0.65rem;
    border-radius: inherit;
    color: var(--ink);
    text-align: left;
  }
  .faces {
    display: flex;
    font-size: clamp(0.95rem, 5vw, 1.4rem);
  }
  .about {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .title {
    gap: 0 0.5rem;
    overflow-wrap: normal;
  }
  .verb {
    padding: 0.2rem 0.7rem;
    border-radius: 1rem;
    background: var(--paper-sunk);
    font-size: 0.875rem;
  }
  .pressing {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
