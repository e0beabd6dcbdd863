<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import { untrack, type Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { hasHandicap } from '../../../shared/scrabble/fair-game.ts';
  import type { Scrabble } from '../../../shared/scrabble/game.ts';
  import WordMark from '../../board/WordMark.svelte';
  import { t } from '../../locale/messages.ts';
  import type { TableClient } from '../../table/client.svelte.ts';
  import PauseCover from '../../table/PauseCover.svelte';
  import Watching from '../../table/Watching.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { onChange } from '../../ui/on-change.svelte.ts';
  import Players from '../common/Players.svelte';
  import SidePanel from '../common/SidePanel.svelte';
  import { announceGame, BOARD_HELP } from './announcements.svelte.ts';
  import Curtain from './Curtain.svelte';
  import { DraftEditor } from './draft-editor.svelte.ts';
  import ExchangeDialog from './ExchangeDialog.svelte';
  import GameMenu from './GameMenu.svelte';
  import PlayScreen from './PlayScreen.svelte';
  import StatusBar from './StatusBar.svelte';
  import Toolbar from './Toolbar.svelte';
  import { TurnActions } from './turn.svelte.ts';
  import { VisibleSeat } from './visible-seat.svelte.ts';

  const props: { client: TableClient<Scrabble>; whenOver: Snippet; menu?: Snippet } = $props();
  const client = untrack(() => props.client);
  const { table, game } = $derived(client);
  const { viewer } = $derived(table);

  const visible = new VisibleSeat(client);
  const hasRack = $derived(visible.seat !== null);

  const editorFor = (seat: number | null): DraftEditor =>
    untrack(() => new DraftEditor(() => game, client.storedFor(seat, 'draft')));
  const editor = $derived(editorFor(viewer));
  const tried = $derived(hasRack ? editor.draft.tried : []);
  const turn = new TurnActions(client, () => tried);
  const score = $derived(typeof turn.preview === 'object' ? turn.preview.total : undefined);
  const readOut = announceGame(client, visible, turn, () => editor);

  let screen: PlayScreen | undefined = $state();
  const hasLongNotes = $derived(game.setup.seats.some((seat) => seat.timer.kind !== 'off' || hasHandicap(seat)));
  const hasSidePanel = new MediaQuery('(orientation: landscape) and (min-height: 501px)');
  let dialog = $state<'exchange' | 'panel' | null>(null);

  onChange(
    () => game,
    (now, before) => {
      if (now.turn === before.turn) return;
      if (dialog === 'exchange' || now.result) dialog = null;
      // When time runs out, the tiles come back.
      if (now.turns.slice(before.turns.length).some(({ type, seat }) => type === 'passed' && seat === viewer))
        editor.recall();
      // A play may have landed out of sight.
      if (tried.length === 0 || now.board.length > before.board.length) screen?.zoomOut();
    },
  );
</script>

{#snippet panel()}<SidePanel {game} seats={table.seats} />{/snippet}

<PlayScreen
  bind:this={screen}
  board={{ game, tried, triedScore: score, triedIsGood: turn.isGood, help: BOARD_HELP }}
  {editor}
  rack={!hasRack ? 'none' : table.pause ? 'paused' : visible.isToAct ? 'lit' : 'unlit'}
  wordSquares={turn.words.flatMap(({ tiles }) => tiles)}
  hint={hasRack && table.hint?.status === 'found' ? table.hint.advice : undefined}
  leastTop={table.seats.length <= 2 ? 2.9 : hasLongNotes ? 4.2 : 3.6}
  onenter={() => turn.play()}
  onread={readOut}
  side={hasSidePanel.current ? panel : undefined}
>
  {#snippet top()}
    <div class="top">
      <div class="grow"><Players {client} /></div>
      {#if props.menu}{@render props.menu()}{:else}<GameMenu {client} playing={visible.playing} />{/if}
    </div>
  {/snippet}
  {#snippet onSquares()}
    {#each turn.words as { tiles, good }, index (index)}
      {#if good !== undefined}<WordMark {tiles} {good} />{/if}
    {/each}
  {/snippet}
  {#snippet overBoard(isDragging)}
    {#await import('./Moments.svelte') then { default: Moments }}
      <Moments {client} laid={tried.length} {isDragging} />
    {:catch}
      <!-- The game is whole without them. -->
    {/await}
    {#if table.pause}
      <PauseCover pause={table.pause} onresume={client.seats.length > 0 ? () => client.resume() : undefined} />
    {/if}
  {/snippet}
  {#snippet status()}<StatusBar {client} {visible} {turn} {editor} onopenpanel={() => (dialog = 'panel')} />{/snippet}
  {#snippet tools()}
    <Toolbar
      {editor}
      {score}
      isBad={turn.isGood === false}
      whyNotPlay={turn.whyNotPlay}
      onplay={() => turn.play()}
      onaccept={turn.mayAccept ? () => turn.accept() : undefined}
    >
      <Button
        look="tool"
        icon={ArrowLeftRight}
        disabledBecause={turn.whyNotExchange}
        onclick={() => (dialog = 'exchange')}
      >
        {t('Exchange')}
      </Button>
      <Button look="tool" icon={SkipForward} disabledBecause={turn.whyNotMove} onclick={() => turn.pass()}>
        {t('Pass')}
      </Button>
    </Toolbar>
  {/snippet}
  {#snippet noRack()}
    {#if game.result}
      <div class="over">{@render props.whenOver()}</div>
    {:else if visible.playing.length > 0}
      <Curtain {client} {visible} />
    {:else if client.seats.length > 0}
      <p class="card resigned">{t('You have resigned. The others play on.')}</p>
    {:else}
      <Watching {table} />
    {/if}
  {/snippet}
</PlayScreen>

{#if dialog === 'exchange' && hasRack && !table.pause}
  <ExchangeDialog
    tiles={editor.draft.tiles}
    {game}
    onexchange={(faces) => turn.exchange(faces)}
    onclose={() => (dialog = null)}
  />
{:else if dialog === 'panel'}
  <Dialog title={t('The game so far')} onclose={() => (dialog = null)}>{@render panel()}</Dialog>
{/if}

<style>
  /* The faces take whatever height the board has no use for. */
  .top {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    container: seats / size;
  }
  .resigned {
    padding: 0.75rem;
  }
  .over,
  .resigned {
    text-align: center;
  }
  @media (orientation: landscape) and (min-height: 501px) {
    .top {
      --least-player: 100%;
      align-items: start;
      container: none;
    }
  }
</style>
