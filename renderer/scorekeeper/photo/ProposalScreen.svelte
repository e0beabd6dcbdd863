<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { untrack } from 'svelte';
  import { sameData } from '../../../shared/base/json.ts';
  import type { Square } from '../../../shared/grid/grid.ts';
  import type { PhotoReply } from '../../../shared/protocol/photos.ts';
  import { MAX_STARTING_TILES } from '../../../shared/scrabble/constants.ts';
  import type { Letter } from '../../../shared/scrabble/scorekeeper/photo/comparison.ts';
  import { mayStartMidGame, startMidGame, type Proposal } from '../../../shared/scrabble/scorekeeper/photo/proposal.ts';
  import type { Command } from '../../../shared/scrabble/scorekeeper/schemas.ts';
  import type { Warning } from '../../../shared/scrabble/scorekeeper/state.ts';
  import { BLANK } from '../../../shared/words/tile-sets.ts';
  import { plural, t } from '../../locale/messages.ts';
  import { mainWord } from '../../scrabble/common/wording.ts';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/form/Choice.svelte';
  import { ignoreEarlyPresses } from '../../ui/second-press.ts';
  import { playSound } from '../../ui/sounds.ts';
  import Checkbox from '../sheet/Checkbox.svelte';
  import type { WayProps } from '../sheet/way.svelte.ts';
  import { describeWarning } from '../sheet/wording.ts';
  import Doubts from './Doubts.svelte';
  import Frame from './Frame.svelte';
  import GonePlay from './GonePlay.svelte';
  import MendDialog from './MendDialog.svelte';
  import Picture from './Picture.svelte';
  import Plays from './Plays.svelte';
  import { PhotoReview } from './review.svelte.ts';
  import ScoresSoFar from './ScoresSoFar.svelte';
  import { acceptLabel, notesOn } from './wording.ts';

  /** What a photo that has been read would put on the sheet. */
  const { client, photos, reply }: Pick<WayProps, 'client' | 'photos'> & { reply: PhotoReply } = $props();
  const { game, nameOf } = $derived(client);
  const { picture: src, squares } = untrack(() => reply);

  /** While a command is on its way the screen keeps to the sheet that it was made for, and so does not flicker. */
  let sentFrom = $state.raw<typeof game>();
  const review = new PhotoReview(() => sentFrom ?? game, squares);
  const { comparison, order, proposal, unnamedBlank } = $derived(review);
  const { plays = [], tiles = [], strays = [] } = $derived<Partial<Proposal>>(proposal ?? {});
  const newPlays = $derived(plays.filter(({ change }) => change === 'new').length);
  const gone = $derived.by(() => {
    const { gone: line } = comparison;
    const play = line === undefined || !order ? undefined : (sentFrom ?? game).turns[line];
    return line !== undefined && play?.type === 'played' ? { line, play } : undefined;
  });

  /** More turns than this are not worth putting in order from memory. */
  const FEW_TURNS = 4;
  const offersMidGame = $derived(
    mayStartMidGame(sentFrom ?? game) && plays.length > 1 && tiles.length <= MAX_STARTING_TILES,
  );
  let wantsMidGame = $state(untrack(() => plays.length > FEW_TURNS));
  const isMidGame = $derived(offersMidGame && wantsMidGame);
  let scores = $state(untrack(() => game.scores.map((score) => (score === 0 ? '' : String(score)))));
  const command = $derived(isMidGame ? startMidGame(game, tiles, scores.map(Number)) : proposal?.command);

  let mending = $state.raw<Square | null>(null);
  let warned = $state.raw<{ command: Command; warnings: readonly Warning[] }>();
  const warnings = $derived(warned && sameData(warned.command, command) ? warned.warnings : []);
  /** The sheet as this player has seen it. */
  let seenTurn = $state(untrack(() => game.turn));
  const isOutOfDate = $derived(!sentFrom && game.turn !== seenTurn);

  const title = $derived.by(() => {
    if (!order) return t('That looks like another game');
    if (gone) return t('{word} is not on the board', { word: mainWord(gone.play) });
    if (isMidGame) return t('A game under way');
    if (newPlays > 1) return t('Is this the right order?');
    if (command) return t('Is this right?');
    return strays.length > 0 ? t('Those tiles make no play') : t('Nothing new');
  });

  function mend(square: Square, letter: Letter | null): void {
    review.mend(square, letter);
    mending = letter?.face === BLANK && comparison.tiles.some(({ face }) => face === BLANK) ? square : null;
  }

  async function send(sent: Command): Promise<boolean> {
    if (sentFrom) return false;
    sentFrom = game;
    const { refusal } = await client.act(sent, ['warnings']);
    sentFrom = undefined;
    if (refusal?.code === 'warnings') warned = { command: sent, warnings: refusal.warnings };
    if (!refusal) seenTurn = game.turn;
    playSound(refusal ? 'refusal' : 'tile');
    return !refusal;
  }

  async function accept(): Promise<void> {
    const { shot } = photos;
    if (!command || !(await send(warnings.length > 0 ? { ...command, anyway: true } : command))) return;
    if (photos.shot === shot) photos.show(null);
  }

  const whyNot = $derived.by(() => {
    if (sentFrom) return t('The host has not answered yet.');
    const lacksScores = isMidGame && !scores.every((score) => /^\s*\d+\s*$/.test(score));
    return lacksScores ? t('Type each player’s score so far.') : undefined;
  });
</script>

{#snippet doubts()}
  {#if comparison.doubts.length > 0}
    <Doubts {src} doubts={comparison.doubts} onmend={mend} onother={(square) => (mending = square)} />
  {/if}
{/snippet}

{#snippet findings()}
  {#if offersMidGame}
    <Choice
      label={t('How to begin')}
      unlabelled
      value={wantsMidGame}
      choices={[
        [true, t('Begin from here')],
        [false, t('Score every turn')],
      ]}
      onchange={(wants) => (wantsMidGame = wants)}
    />
  {/if}
  {#if isMidGame}
    <ScoresSoFar {client} bind:typed={scores} />
  {:else if order && plays.length === 1}
    <Plays {client} {review} {order} {plays} />
  {/if}
  {#if strays.length > 0}
    <p class="warning">
      {#if game.result}
        {t('The game is over, so new tiles are left out.')}
      {:else if comparison.tiles.length === strays.length}
        {t('The first word has two tiles or more, and covers the star. Tap a square to mend it.')}
      {:else}
        {plural(
          strays.length,
          'One tile joins no word, and is left out. Tap a square to mend it.',
          '{count} tiles join no word, and are left out. Tap a square to mend it.',
        )}
      {/if}
    </p>
  {:else if !command}
    <p>{comparison.tiles.length > 0 ? t('The sheet has every tile in this photo.') : t('The board is empty.')}</p>
  {/if}
  {@render doubts()}
  {#if !isMidGame}
    {#if review.rescores || plays.some(({ play }) => play.computed !== play.score.total)}
      <Checkbox bind:checked={review.rescores}>{t('Change the scores to what the tiles come to')}</Checkbox>
    {/if}
    {#each notesOn(plays) as note (note)}<p class="small soft">{note}</p>{/each}
    {#if order && plays.length > 1}
      <Plays {client} {review} {order} {plays} />
      <p class="small soft">
        {t('Tap a word to move it.')}
        {newPlays > 0 ? t('Tap a face to change who played.') : ''}
      </p>
    {/if}
  {/if}
  {#if plays.length < 2 && strays.length + comparison.doubts.length === 0}
    <p class="small soft">{t('Tap any square to mend it.')}</p>
  {/if}
{/snippet}

<Frame {client} {photos} {title}>
  {#snippet picture()}
    <Picture
      {src}
      equipment={game.setup}
      tiles={gone ? [] : tiles}
      singled={isMidGame ? [] : (plays.find(({ index }) => index === review.selected)?.play.tiles ?? [])}
      odd={gone?.play.tiles ?? strays}
      doubts={order && !gone ? comparison.doubts : []}
      onsquare={(square) => (mending = square)}
    />
  {/snippet}

  {#if isOutOfDate}<p class="warning" role="status">{t('The sheet has changed since this photo was taken.')}</p>{/if}
  {#if !order}
    <p>{t('The words on the sheet are not on this board. Check that you are at the right table.')}</p>
  {:else if gone}
    {const { tiles: missing } = $derived(gone.play)}
    <GonePlay
      {client}
      {...gone}
      onchange={(change) => void send(change)}
      onkeep={() => missing.forEach(({ row, col, ...letter }) => review.mend({ row, col }, letter))}
    />
  {:else}
    {@render findings()}
  {/if}

  {#snippet action()}
    {#if warnings.length > 0}
      <p class="warning card" role="status">{warnings.map((warning) => describeWarning(warning, nameOf)).join(' ')}</p>
    {/if}
    {#if gone}
      <!-- The question comes first. -->
    {:else if unnamedBlank}
      <Button look="primary" onclick={() => (mending = unnamedBlank)}>{t('Name the blank')}</Button>
    {:else if command}
      <Button look="primary" icon={Check} disabledBecause={whyNot} onclick={() => void accept()}>
        {warnings.length > 0 ? t('Enter it anyway') : isMidGame ? t('Play on from here') : acceptLabel(plays, nameOf)}
      </Button>
    {:else}
      <Button look="primary" onclick={() => photos.show(null)}>{t('Done')}</Button>
    {/if}
  {/snippet}
</Frame>

<!-- What the webcam brings, or another device changes, may come under a finger that was on its way to something else. -->
{#key game.turn}
  {#if isOutOfDate || photos.shot === reply}<div {@attach ignoreEarlyPresses}></div>{/if}
{/key}

{#if mending}
  <MendDialog
    {src}
    equipment={game.setup}
    tiles={comparison.tiles}
    square={mending}
    onmove={(square) => (mending = square)}
    onmend={mend}
  />
{/if}

<style>
  p {
    text-align: center;
  }
  .warning {
    color: var(--bad);
    font-size: 0.875rem;
    font-weight: 800;
  }
  .card {
    padding: 0.4rem 0.6rem;
  }
</style>
