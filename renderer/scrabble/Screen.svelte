<script lang="ts">
  import Gavel from '@lucide/svelte/icons/gavel';
  import Shrink from '@lucide/svelte/icons/shrink';
  import { untrack } from 'svelte';
  import { rackFace } from '../../shared/scrabble/board.ts';
  import type { Scrabble } from '../../shared/scrabble/types.ts';
  import { alphabetOf, valueOf } from '../../shared/words/tile-sets.ts';
  import Arrow from '../board/Arrow.svelte';
  import Carried from '../board/Carried.svelte';
  import { Carry } from '../board/carry.svelte.ts';
  import type { PressOn } from '../board/gestures.ts';
  import { readKey } from '../board/keys.ts';
  import OnSquare from '../board/OnSquare.svelte';
  import type { Press } from '../board/press.ts';
  import Target from '../board/Target.svelte';
  import Tile from '../board/Tile.svelte';
  import NextGame from '../table/NextGame.svelte';
  import PauseCover from '../table/PauseCover.svelte';
  import type { Sitting } from '../table/sitting.svelte.ts';
  import Watching from '../table/Watching.svelte';
  import { wordWinners } from '../table/winners.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import { onChange } from '../ui/on-change.svelte.ts';
  import type { Kept } from '../ui/storage.ts';
  import Arrangement from './Arrangement.svelte';
  import BlankPicker from './BlankPicker.svelte';
  import Board, { boardCamera } from './Board.svelte';
  import Bubble from './Bubble.svelte';
  import { giveCues } from './cues.svelte.ts';
  import Curtain from './Curtain.svelte';
  import { Desk } from './desk.svelte.ts';
  import { onRack, triedAt, type Draft } from './draft.ts';
  import ExchangeDialog from './ExchangeDialog.svelte';
  import GameMenu from './GameMenu.svelte';
  import { headline, latestNews } from './narration.ts';
  import Notebook from './Notebook.svelte';
  import OpeningDraw from './OpeningDraw.svelte';
  import Players from './Players.svelte';
  import Rack from './Rack.svelte';
  import RackTile from './RackTile.svelte';
  import Status from './Status.svelte';
  import Tallies from './Tallies.svelte';
  import Tools from './Tools.svelte';
  import { Turn } from './turn.svelte.ts';

  const props: { sitting: Sitting<Scrabble> } = $props();
  const sitting = untrack(() => props.sitting);
  const { nameOf } = sitting;
  const { table, game } = $derived(sitting);
  const { viewer } = $derived(table);
  const { tileSet } = $derived(game.setup);
  const playing = $derived(sitting.seats.filter((seat) => !game.resigned.includes(seat)));

  // On a shared device the curtain falls when a turn ends, unless it is the turn of the seat on show.
  let lifted = $state<{ seat: number; turn: number } | null>(null);
  const isShared = $derived(sitting.seats.length > 1);
  const isLifted = $derived(lifted !== null && (lifted.turn === game.turn || game.toAct.includes(lifted.seat)));
  const hasRack = $derived(
    !game.result && playing.some((seat) => seat === viewer) && (!isShared || (isLifted && lifted?.seat === viewer)),
  );
  $effect.pre(() => {
    if (lifted && !isLifted) lift(null);
  });

  function lift(seat: number | null): void {
    lifted = seat === null ? null : { seat, turn: game.turn };
    sitting.show(seat);
  }

  const savedDraft = (seat: number | null): Kept<Draft> => untrack(() => sitting.keptFor(seat, 'draft'));
  const desk = $derived(new Desk(() => game, savedDraft(viewer)));
  const tried = $derived(hasRack ? desk.draft.tried : []);
  const turn = new Turn(sitting, () => tried);
  const camera = boardCamera(sitting.game.setup.layout);
  const carry = new Carry<number>(camera);
  let ledge: Rack | undefined = $state();
  let dialog = $state<'exchange' | 'notebook' | 'result' | null>(sitting.game.result ? 'result' : null);

  const isLive = $derived(hasRack && !table.pause);
  const carried = $derived(hasRack ? desk.draft.tiles.find(({ id }) => id === carry.load) : undefined);
  const gap = $derived(carried && !carry.square ? ledge?.placeAt(carry.pointer, carried.id) : undefined);

  giveCues(sitting);
  $effect(() => desk.settle());
  $effect(() => {
    const { cursor } = desk;
    if (cursor) untrack(() => camera.reveal(cursor));
  });
  onChange(
    () => game.turn,
    () => {
      if (dialog === 'exchange' || game.result) dialog = game.result ? 'result' : null;
      // A play may have landed out of sight.
      if (tried.length === 0 && !carried) camera.zoomOut();
    },
  );

  function pressOnTile(id: number): Press {
    return carry.press(
      () => id,
      (_, landing) => {
        const place = landing && !landing.square ? ledge?.placeAt(landing.pointer, id) : undefined;
        if (place === undefined) desk.drop(id, landing?.square);
        else desk.dropOnRack(id, place);
      },
    );
  }

  const pressOnSquare: PressOn = (square) => {
    const tile = triedAt(desk.draft, square);
    return isLive ? { ...(tile && pressOnTile(tile.id)), tap: () => desk.tapSquare(square) } : {};
  };

  function type(event: KeyboardEvent): void {
    const key = isLive ? readKey(event) : undefined;
    if (!key || key.is === 'shortcut') return;
    event.preventDefault();
    // From here on Enter is for the play, and not for the button that was last clicked.
    document.querySelector<HTMLElement>('[role=grid]')?.focus({ preventScroll: true });
    if (key.is === 'letter') desk.type(key.letter, key.shift);
    else if (key.is === 'arrow') desk.moveCursor(key.by);
    else if (key.is === 'turn') desk.turnCursor();
    else if (key.is === 'back') desk.backspace();
    else if (key.is === 'escape') desk.recall();
    else turn.play();
  }
</script>

<svelte:window onkeydown={type} />

{#snippet instead()}
  {#if game.result}
    <div class="row over">
      <Button onclick={() => (dialog = 'result')}>Result</Button>
      <NextGame {sitting} />
    </div>
  {:else if playing.length > 0}
    <Curtain seats={playing} toAct={game.toAct} {nameOf} onlift={lift} />
  {:else}
    <Watching {table} />
  {/if}
{/snippet}

<Arrangement instead={hasRack ? undefined : instead}>
  {#snippet menu()}<GameMenu {sitting} {playing} />{/snippet}
  {#snippet players()}<Players {sitting} />{/snippet}
  {#snippet notebook()}<Notebook {game} seats={table.seats} />{/snippet}

  {#snippet board()}
    <Board {game} {camera} {tried} cursor={hasRack ? desk.cursor : null} pressOn={pressOnSquare}>
      {#each tried as tile (tile.id)}
        <OnSquare square={tile}>
          <Tile
            face={tile.face}
            value={valueOf(tileSet, rackFace(tile))}
            blank={tile.blank}
            key={tile.id}
            mood={tile.id === carried?.id ? 'shadow' : 'trying'}
          />
        </OnSquare>
      {/each}
      {#if hasRack && desk.cursor}<Arrow cursor={desk.cursor} overTile={desk.isTaken(desk.cursor)} />{/if}
      {#if typeof turn.draft === 'object'}
        <Bubble
          square={tried.reduce((a, b) => (b.row + b.col > a.row + a.col ? b : a))}
          points={turn.draft.total}
          trying
        />
      {/if}
      {#if carried}<Target square={carry.square} />{/if}

      {#snippet cover()}
        {#if game.turn === 1 && game.draws.length > 0 && tried.length === 0}<OpeningDraw {game} {nameOf} />{/if}
        {#if camera.isZoomed}
          <div class="whole">
            <Button icon={Shrink} label="Show the whole board" onclick={() => camera.zoomOut()} />
          </div>
        {/if}
        {#if table.pause}
          <PauseCover pause={table.pause} onresume={sitting.seats.length > 0 ? () => sitting.resume() : undefined} />
        {/if}
        <Notice within />
      {/snippet}
    </Board>
  {/snippet}

  {#snippet status()}
    <Status
      headline={headline(game, hasRack && !isShared ? viewer : null, nameOf)}
      news={latestNews(game, nameOf)}
      draft={turn.draft}
      bagSize={game.bagSize}
      onnotebook={() => (dialog = 'notebook')}
    >
      {#if hasRack && turn.mayChallenge}
        <Button look="tool" icon={Gavel} onclick={() => turn.challenge()}>Challenge</Button>
      {/if}
      {#if hasRack && isShared && !game.toAct.some((seat) => seat === viewer)}
        <Button onclick={() => lift(null)}>Hide</Button>
      {/if}
    </Status>
  {/snippet}

  {#snippet rack()}
    <Rack
      bind:this={ledge}
      tiles={table.pause ? [] : onRack(desk.draft)}
      {tileSet}
      chosen={desk.chosen}
      carried={carried?.id ?? null}
      {gap}
      pressOn={(id) => ({ ...pressOnTile(id), tap: () => desk.tapRackTile(id) })}
    />
  {/snippet}
  {#snippet tools()}<Tools {desk} {turn} onexchange={() => (dialog = 'exchange')} />{/snippet}
</Arrangement>

{#if carried}
  <Carried at={carry.tile} size={Math.max(camera.shot.size * 1.15, 44)}>
    <RackTile face={carried.face} {tileSet} key={carried.id} />
  </Carried>
{/if}

{#if hasRack && desk.naming !== null}
  <BlankPicker alphabet={alphabetOf(tileSet)} onpick={(letter) => desk.nameBlank(letter)} />
{:else if hasRack && dialog === 'exchange'}
  <ExchangeDialog
    tiles={desk.draft.tiles}
    {tileSet}
    onclose={() => (dialog = null)}
    onexchange={(faces) => {
      dialog = null;
      turn.exchange(faces);
    }}
  />
{:else if dialog === 'notebook'}
  <Dialog title="The game so far" onclose={() => (dialog = null)}><Notebook {game} seats={table.seats} /></Dialog>
{:else if game.result && dialog === 'result'}
  <Dialog title={wordWinners(game.result.standings, nameOf)} onclose={() => (dialog = null)}>
    <Tallies {game} result={game.result} seats={table.seats} />
    {#snippet actions()}<NextGame {sitting} />{/snippet}
  </Dialog>
{/if}

<style>
  .whole {
    position: absolute;
    top: 0.4rem;
    right: 0.4rem;
  }
  .over {
    justify-content: center;
  }
</style>
