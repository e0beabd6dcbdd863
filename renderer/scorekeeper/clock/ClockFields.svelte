<script lang="ts">
  import { untrack } from 'svelte';
  import { range } from '../../../shared/base/lists.ts';
  import { t } from '../../locale/messages.ts';
  import Select from '../../ui/form/Select.svelte';
  import TextField from '../../ui/form/TextField.svelte';
  import { formatClock } from '../../ui/format.ts';
  import { notify } from '../../ui/notice.svelte.ts';
  import type { ClockClient } from './press.ts';
  import { parseTimeLeft, readingOf } from './reading.ts';

  /** The fields that correct a clock: whose turn it is, and each player's time. */
  const { client }: { client: ClockClient } = $props();
  const { game, nameOf } = $derived(client);
  const seats = $derived(range(game.setup.seats.length));
  // A time that ran on in its field would overwrite what is being typed there.
  const readings = $derived.by(() => {
    const now = untrack(() => client.now);
    return seats.map((seat) => readingOf(game, seat, now));
  });

  function setClock(seat: number, text: string): void {
    const left = parseTimeLeft(text);
    if (left === undefined) notify(t('Type minutes and seconds, such as 12:30, or -0:45 in overtime.'), 'refusal');
    else client.act({ type: 'set-clock', seat, left });
  }
</script>

<Select
  label={t('It is the turn of')}
  value={game.toMove}
  choices={seats.map((seat) => [seat, nameOf(seat)] as const)}
  onchange={(seat) => client.act({ type: 'give-clock', seat })}
/>
{#each readings as reading, seat (seat)}
  {#if reading?.canBeSet}
    <TextField
      label={t('{name}’s time left', { name: nameOf(seat) })}
      value={formatClock(reading.left)}
      onchange={(text) => setClock(seat, text)}
    />
  {/if}
{/each}
