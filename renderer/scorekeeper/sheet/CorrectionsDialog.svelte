<script lang="ts">
  import { MAX_POINTS } from '../../../shared/scrabble/constants.ts';
  import type { Scorekeeper } from '../../../shared/scrabble/scorekeeper/game.ts';
  import { t } from '../../locale/messages.ts';
  import type { TableClient } from '../../table/client.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/form/Field.svelte';
  import { formatPoints, formatSigned } from '../../ui/format.ts';
  import { notify } from '../../ui/notice.svelte.ts';
  import ClockFields from '../clock/ClockFields.svelte';

  /** Corrections that are not edits to a turn: whose clock runs, the time on it, and points given or taken. */
  const { client, onclose }: { client: TableClient<Scorekeeper>; onclose: () => void } = $props();
  const { game, table } = $derived(client);

  async function adjust(seat: number, field: HTMLInputElement): Promise<void> {
    if (field.value.trim() === '') return;
    const points = Number(field.value.replace('−', '-'));
    if (!Number.isInteger(points) || points === 0 || Math.abs(points) > MAX_POINTS) {
      return notify(t('Type the points, such as 5 or -10, up to {limit}.', { limit: MAX_POINTS }), 'refusal');
    }
    field.value = '';
    // Another player's points may still be on their way.
    const line = game.turns.length + client.pending.filter(({ type }) => type === 'enter').length;
    const entry = { kind: 'adjustment', points } as const;
    const { refusal } = await client.act({ type: 'enter', line, seat, entry, anyway: true });
    if (!refusal) notify(t('{points} for {name}.', { points: formatSigned(points), name: client.nameOf(seat) }));
  }
</script>

<Dialog title={t('Corrections')} {onclose}>
  <ClockFields {client} />
  {#each table.seats as { name }, seat (seat)}
    <Field label={t('Points to {name}', { name })}>
      {#snippet children(id)}
        <input
          {id}
          type="text"
          autocomplete="off"
          placeholder={t('Now {score}. Such as 5 or -10', { score: formatPoints(game.scores[seat] ?? 0) })}
          onchange={({ currentTarget }) => void adjust(seat, currentTarget)}
        />
      {/snippet}
    </Field>
  {/each}
  {#snippet actions()}<Button look="primary" onclick={onclose}>{t('Done')}</Button>{/snippet}
</Dialog>
