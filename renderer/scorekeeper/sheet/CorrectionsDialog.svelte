<script lang="ts">
  import type { Scorekeeper } from '../../../shared/scrabble/scorekeeper/game.ts';
  import { timeLeft } from '../../scrabble/common/client.ts';
  import type { TableClient } from '../../table/client.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Select from '../../ui/form/Select.svelte';
  import TextField from '../../ui/form/TextField.svelte';
  import { formatClock } from '../../ui/format.ts';
  import { notify } from '../../ui/notice.svelte.ts';

  /** Corrections that are not edits to a turn: whose clock runs, the time on it, and points given or taken. */
  const { client, onclose }: { client: TableClient<Scorekeeper>; onclose: () => void } = $props();
  const { game, table } = $derived(client);

  function setClock(seat: number, text: string): void {
    const [, minus, minutes, seconds = '0'] = /^\s*([-−])?(\d{1,3})(?:[:.]([0-5]\d))?\s*$/.exec(text) ?? [];
    if (minutes === undefined) return notify('Type minutes and seconds, such as 12:30.', 'refusal');
    void client.act({
      type: 'set-clock',
      seat,
      left: (minus ? -1000 : 1000) * (60 * Number(minutes) + Number(seconds)),
    });
  }

  function adjust(seat: number, text: string): void {
    const points = Number(text.replace('−', '-'));
    if (!Number.isInteger(points) || points === 0) return notify('Type the points, such as 5 or -10.', 'refusal');
    void client.act({
      type: 'enter',
      line: game.turns.length,
      seat,
      entry: { kind: 'adjustment', points },
      anyway: true,
    });
    onclose();
  }
</script>

<Dialog title="Corrections" {onclose}>
  <Select
    label="It is the turn of"
    value={game.toMove}
    choices={table.seats.map(({ name }, seat) => [seat, name] as const)}
    onchange={(seat) => void client.act({ type: 'give-clock', seat })}
  />
  {#each table.seats as { name }, seat (seat)}
    {const left = $derived(timeLeft(game, seat, table.clock.now))}
    {#if left !== undefined}<TextField
        label="{name}’s time left"
        value={formatClock(left)}
        onchange={(text) => setClock(seat, text)}
      />{/if}
  {/each}
  {#each table.seats as { name }, seat (seat)}
    <TextField
      label="Points to {name}"
      value=""
      placeholder="Such as 5 or -10"
      onchange={(text) => adjust(seat, text)}
    />
  {/each}
  {#snippet actions()}<Button look="primary" onclick={onclose}>Done</Button>{/snippet}
</Dialog>
