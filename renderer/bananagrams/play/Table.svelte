<script lang="ts">
  import { untrack, type ComponentProps } from 'svelte';
  import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
  import { WAY_RULES } from '../../../shared/bananagrams/setup.ts';
  import { t } from '../../locale/messages.ts';
  import type { TableClient } from '../../table/client.svelte.ts';
  import HintButton from '../../table/HintButton.svelte';
  import Button from '../../ui/Button.svelte';
  import { GridEditor } from './grid-editor.svelte.ts';
  import GridTable from './GridTable.svelte';
  import { hintSquares, hintTiles } from './hint.ts';
  import type { LocalPlayer } from './player.svelte.ts';
  import { announceGame, TABLE_HELP } from './screen-reader.svelte.ts';
  import type { UndoHistory } from './undo.ts';

  type GridProps = ComponentProps<typeof GridTable>;

  /** The table as a game has it: with calls, hints and partners. */
  const props: { client: TableClient<Bananagrams>; player: LocalPlayer; children: GridProps['children'] } = $props();
  const { client, player } = untrack(() => props);
  const { game, table } = $derived(client);

  const editor = new GridEditor(
    () => player.layout,
    player.move,
    (tile) => player.holderOf(tile) !== undefined,
  );
  // People who share a device each undo their own moves.
  $effect(() => {
    const seat = player.seat ?? null;
    untrack(() => editor.resume(client.storedFor<UndoHistory>(seat, `undo-${game.rounds.length}`)));
  });
  const readOut = announceGame(client, player);

  const advice = $derived(table.hint?.status === 'found' ? table.hint.advice : undefined);
  const hinted = $derived(advice ? hintSquares(advice, player.layout) : []);
  const tray: GridProps['tray'] = $derived.by(() => {
    if (player.seat === undefined || game.phase === 'between-rounds') return 'absent';
    if (table.pause) return 'empty';
    return game.inspections.length > 0 && player.whyNotMove !== undefined ? 'inert' : 'shown';
  });
  const follows: GridProps['follows'] = $derived.by(() => {
    if (player.seat === undefined) return 'everybody';
    return game.rules.way === 'cooperative' ? 'partners' : 'nobody';
  });
</script>

<GridTable
  {player}
  {editor}
  {tray}
  {follows}
  {hinted}
  hintedTiles={advice ? hintTiles(advice) : []}
  language={game.words.language}
  hasDump={WAY_RULES[game.rules.way].dumps}
  savedOrder={client.storedFor(client.table.viewer, 'hand')}
  help={TABLE_HELP}
  onread={readOut}
  children={props.children}
>
  {#snippet held(holder)}
    <span
      class="overlay held"
      role="img"
      aria-label={t('Held by {name}', { name: client.nameOf(holder) })}
      style:border-color="var(--seat-{table.seats[holder]?.colour})"
    ></span>
  {/snippet}
  {#snippet corner(show)}
    {#if player.mayTakeHint}
      <HintButton
        hint={table.hint}
        onask={(step) => player.send({ type: 'hint', step })}
        onlay={advice?.kind === 'move' ? () => (show(hinted), editor.move(advice.move)) : undefined}
      />
    {/if}
  {/snippet}
  {#snippet call()}
    {#if game.nextCall}
      <Button look="primary" shortcut="Enter" disabledBecause={player.whyNotCall} onclick={() => player.call()}>
        {game.nextCall === 'peel' ? t('Peel') : t('Bananas')}
      </Button>
    {:else if game.turn}
      {const { number, seat } = $derived(game.turn)}
      <Button
        look={seat === player.seat ? 'primary' : 'plain'}
        onclick={() => player.send({ type: 'end-turn', turn: number })}
      >
        {seat === player.seat ? t('End turn') : t('Skip them')}
      </Button>
    {/if}
  {/snippet}
</GridTable>

<style>
  .held {
    border: 0.12em solid;
    border-radius: 0.18em;
    outline: 0.03em solid #fff;
  }
</style>
