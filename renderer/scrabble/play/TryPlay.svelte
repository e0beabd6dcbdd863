<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { PlayChoice, ShownHint } from '../../../shared/scrabble/advice.ts';
  import { place, playChoiceOf } from '../../../shared/scrabble/board.ts';
  import { multiplied } from '../../../shared/scrabble/fair-game.ts';
  import type { Equipment, PlacedTile } from '../../../shared/scrabble/model.ts';
  import { scorePlay } from '../../../shared/scrabble/score.ts';
  import type { Face } from '../../../shared/words/alphabet.ts';
  import type { Readable } from '../../board/keyboard.ts';
  import { describeWords } from '../../board/words.ts';
  import { t } from '../../locale/messages.ts';
  import { announce } from '../../ui/accessibility.ts';
  import type { Stored } from '../../ui/browser.ts';
  import { notify } from '../../ui/notice.svelte.ts';
  import { onChange } from '../../ui/on-change.svelte.ts';
  import { describeRefusal } from '../../ui/refusals.ts';
  import { squareName } from '../common/coordinates.ts';
  import { spokenDraft, spokenRack } from '../common/wording.ts';
  import { DraftEditor } from './draft-editor.svelte.ts';
  import { onRack, type Draft } from './draft.ts';
  import PlayScreen from './PlayScreen.svelte';
  import Toolbar from './Toolbar.svelte';

  interface Props {
    equipment: Equipment;
    board: readonly PlacedTile[];
    rack: readonly Face[];
    /** Of every play's score, for a seat with a handicap. */
    multiplier?: number;
    /** Keeps the tiles as they lie through a reload. Without it they last as long as the component. */
    storage?: Stored<Draft>;
    /** The tiles lie where the rules allow. Whether they make words is for the caller to find out. */
    onplay: (play: PlayChoice) => void;
    /** Why no play can be made just now. */
    disabledBecause?: string | undefined;
    /** Pointed out on the board. */
    hint?: ShownHint | undefined;
    /** With an answer, the board shows it and no tile can be moved. */
    answer?: Pick<PlayChoice, 'tiles' | 'score'> | undefined;
    /** Above the board: a heading, and the way out. */
    top: Snippet;
    /** Between the board and the rack, or beside them. With an answer it has the rack's room too. */
    children: Snippet;
  }

  /** A whole screen on which to lay one play, away from any table. Key it on the position. */
  const {
    equipment,
    board,
    rack,
    multiplier = 1,
    storage,
    onplay,
    disabledBecause,
    hint,
    answer,
    top,
    children,
  }: Props = $props();
  const help = t(
    'Arrow keys move, Space turns, letters lay tiles and Enter plays. 1 reads your rack, and 2 the words.',
  );
  const game = $derived({ setup: equipment, board, rack, turns: [] });

  const editor = untrack(
    () => new DraftEditor(() => game, storage ?? { read: () => undefined, write: () => undefined }),
  );
  let screen: PlayScreen | undefined = $state();

  const tried = $derived(answer ? [] : editor.draft.tried);
  const tiles = $derived(tried.map(({ id, ...tile }) => tile));
  const placement = $derived(place(equipment.layout, board, tiles));
  const score = $derived.by(() => {
    const plain = placement.ok ? scorePlay(equipment, placement.value) : undefined;
    return plain && { ...plain, total: multiplied(plain.total, multiplier) };
  });
  const whyNotPlay = $derived(disabledBecause ?? (placement.ok ? undefined : describeRefusal(placement.refusal)));

  onChange(() => (score ? spokenDraft(score) : ''), announce);
  onChange(
    () => answer !== undefined,
    () => screen?.zoomOut(),
  );

  /** Takes every tile back to the rack. */
  export function recall(): void {
    editor.recall();
  }

  function play(): void {
    if (whyNotPlay !== undefined) notify(whyNotPlay, 'refusal');
    else if (placement.ok && score) onplay(playChoiceOf(placement.value, score.total));
  }

  function readOut(what: Readable): void {
    if (what === 'words') announce(describeWords([...board, ...(answer?.tiles ?? tried)], squareName));
    else announce(spokenRack(onRack(editor.draft).map(({ face }) => face)));
  }
</script>

<PlayScreen
  bind:this={screen}
  board={{
    game,
    tried: answer?.tiles ?? tried,
    triedScore: answer?.score ?? score?.total,
    triedIsGood: answer && true,
    help,
  }}
  {editor}
  rack={answer ? 'none' : 'lit'}
  wordSquares={placement.ok ? placement.value.words.flat() : []}
  {hint}
  onenter={play}
  onread={readOut}
  {top}
>
  {#snippet status()}<div class="panel">{@render children()}</div>{/snippet}
  {#snippet tools()}<Toolbar {editor} score={score?.total} {whyNotPlay} onplay={play} />{/snippet}
</PlayScreen>

<style>
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 0 0.25rem 3px;
    overflow-y: auto;
    touch-action: pan-y;
  }
</style>
