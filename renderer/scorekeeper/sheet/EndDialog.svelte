<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { sameData } from '../../../shared/base/json.ts';
  import { itemAt } from '../../../shared/base/lists.ts';
  import type { Seat } from '../../../shared/core/game.ts';
  import type { Ending, GameEnded } from '../../../shared/scrabble/model.ts';
  import type { Scorekeeper } from '../../../shared/scrabble/scorekeeper/game.ts';
  import { parseRack, proposeLeftovers } from '../../../shared/scrabble/scorekeeper/sheet.ts';
  import type { Warning } from '../../../shared/scrabble/scorekeeper/state.ts';
  import { t } from '../../locale/messages.ts';
  import { hasClocks } from '../../scrabble/common/client.ts';
  import type { TableClient } from '../../table/client.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/form/Field.svelte';
  import Select from '../../ui/form/Select.svelte';
  import { notify } from '../../ui/notice.svelte.ts';
  import { stopClock } from '../clock/press.ts';
  import { describeWarning, MAX_LISTED } from './wording.ts';

  const { client, onclose }: { client: TableClient<Scorekeeper>; onclose: () => void } = $props();
  const { game, table, nameOf } = $derived(client);

  // Spaced, or two Spanish Ls would be read back as one LL.
  const typedRack = (rack: readonly string[]): string => rack.join(' ');
  const ended = untrack(() => game.result ?? earlierEnd());
  /** Who went out, as the board or the table says. `null` is nobody, and `undefined` leaves it to the racks. */
  let named = $state(untrack(() => (ended ? finisherOf(ended.ending) : (proposeLeftovers(game).out ?? undefined))));
  const typed = $state<(string | undefined)[]>(ended?.tallies.map(({ rack }) => typedRack(rack)) ?? []);
  let warnings = $state.raw<readonly Warning[]>([]);

  /** `null` for a rack that has not been typed, and `undefined` for one that cannot be read. */
  const known = $derived(
    table.seats.map((_, seat) =>
      seat === named ? [] : typed[seat] === undefined ? null : parseRack(typed[seat], game.setup.tileSet),
    ),
  );
  const proposed = $derived(
    proposeLeftovers(
      game,
      known.map((rack) => rack ?? null),
    ),
  );
  const racks = $derived(known.map((rack, seat) => rack ?? proposed.racks[seat] ?? []));
  const emptyHanded = $derived(racks.flatMap((rack, seat) => (rack.length === 0 ? seat : [])));
  const out = $derived(named === undefined && emptyHanded.length === 1 ? itemAt(emptyHanded, 0) : (named ?? null));

  /** The end before Play on, unless no tiles were given then, or the board now says that another player went out. */
  function earlierEnd(): GameEnded | undefined {
    const earlier = game.earlierResult;
    if (!earlier?.tallies.some(({ rack }) => rack.length > 0)) return undefined;
    const { out } = proposeLeftovers(game);
    return out === null || out === finisherOf(earlier.ending) ? earlier : undefined;
  }

  function finisherOf(ending: Ending): Seat | null {
    return ending.how === 'went-out' ? ending.seat : null;
  }

  async function end(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { result } = game;
    // Whatever was odd about these racks has been accepted already.
    const isUnchanged =
      result !== null && sameData([out, racks], [finisherOf(result.ending), result.tallies.map(({ rack }) => rack)]);
    const anyway = warnings.length > 0 || isUnchanged;
    const { refusal } = await client.act({ type: 'end', turn: game.turn, out, racks, anyway }, ['warnings']);
    if (refusal?.code === 'warnings') warnings = refusal.warnings;
    else if (!refusal) onclose();
  }

  function cancel(): void {
    if (wasRunning) notify(t('The clock is stopped. Start it when play goes on.'));
    onclose();
  }

  // Nobody is charged for the time that the counting takes.
  const wasRunning = untrack(() => hasClocks(game) && game.stoppedAt === null);
  onMount(() => stopClock(client));
</script>

<Dialog title={t('Tiles left over')} onclose={cancel}>
  <form
    class="stack"
    onsubmit={end}
    oninput={() => (warnings = [])}
    {@attach (form) => queueMicrotask(() => form.querySelector('input')?.focus())}
  >
    <p class="soft">{t('Type the letters left on each rack. The sums are done for you.')}</p>
    <Select
      label={t('Who went out')}
      value={out}
      choices={[[null, t('Nobody')], ...table.seats.map(({ name }, seat) => [seat, name] as const)]}
      onchange={(seat) => (named = seat)}
    />
    {#each table.seats as { name }, seat (seat)}
      {#if seat !== named}
        <Field label={t('{name}’s tiles', { name })}>
          {#snippet children(id)}
            <input
              {id}
              type="text"
              autocomplete="off"
              autocapitalize="characters"
              spellcheck="false"
              placeholder={seat === out ? t('None') : t('Letters, and ? for a blank')}
              value={typed[seat] ?? typedRack(proposed.racks[seat] ?? [])}
              oninput={({ currentTarget }) => (typed[seat] = currentTarget.value)}
            />
          {/snippet}
        </Field>
      {/if}
    {/each}
    {#if warnings.length === 0 && proposed.unplaced && proposed.unplaced.length > 0 && proposed.unplaced.length <= MAX_LISTED}
      <p class="small soft">{t('Not on the board: {tiles}', { tiles: proposed.unplaced.join(' ') })}</p>
    {/if}
    <p class="warning" role="status">{warnings.map((warning) => describeWarning(warning, nameOf)).join(' ')}</p>
    <Button
      submit
      look="primary"
      disabledBecause={known.includes(undefined) ? t('Type only letters, and ? for a blank.') : undefined}
    >
      {warnings.length > 0 ? t('End it anyway') : t('Work out the result')}
    </Button>
  </form>
</Dialog>

<style>
  input {
    text-transform: uppercase;
  }
  input::placeholder {
    text-transform: none;
  }
  .warning {
    color: var(--bad);
  }
</style>
