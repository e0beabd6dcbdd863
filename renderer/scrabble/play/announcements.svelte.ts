import { without } from '../../../shared/base/lists.ts';
import type { Viewer } from '../../../shared/core/game.ts';
import type { Scrabble } from '../../../shared/scrabble/game.ts';
import type { Face } from '../../../shared/words/alphabet.ts';
import type { Readable } from '../../board/keyboard.ts';
import { describeWords } from '../../board/words.ts';
import { plural, t } from '../../locale/messages.ts';
import type { TableClient } from '../../table/client.svelte.ts';
import { describeHint } from '../../table/hints.ts';
import { announce } from '../../ui/accessibility.ts';
import { listed } from '../../ui/format.ts';
import { notify } from '../../ui/notice.svelte.ts';
import { onChange } from '../../ui/on-change.svelte.ts';
import { describeMissingWords } from '../../ui/refusals.ts';
import { playSound, type Sound } from '../../ui/sounds.ts';
import { LOW_TIME_MS, timeLeft } from '../common/client.ts';
import { squareName } from '../common/coordinates.ts';
import { momentsBetween } from '../common/moments.ts';
import {
  describeAdvice,
  describeVerdict,
  headline,
  latestNews,
  spokenDraft,
  spokenRack,
  spokenScores,
  spokenTiles,
  spokenTurn,
} from '../common/wording.ts';
import { describeTakeBack, whyWaiting } from './consequences.ts';
import type { DraftEditor } from './draft-editor.svelte.ts';
import { onRack } from './draft.ts';
import type { TurnActions } from './turn.svelte.ts';
import type { VisibleSeat } from './visible-seat.svelte.ts';

/** In seconds. */
const BETWEEN_SOUNDS = 0.45;

export const BOARD_HELP = t(
  'Arrow keys move, Space turns, letters lay tiles and Enter plays. 1 reads your rack, 2 the words and 3 the scores.',
);

/** Announces the game to a screen reader. Returns the handler for the keys that read out the rack, words or scores. */
export function announceGame(
  client: TableClient<Scrabble>,
  visible: VisibleSeat,
  turn: TurnActions,
  editor: () => DraftEditor,
): (what: Readable) => void {
  const { game, table, nameOf } = $derived(client);
  const whoseTurn = (): string => `${headline(game, visible.isShared ? null : visible.seat, nameOf)}.`;
  const rack = $derived(visible.seat === null ? null : game.rack);

  if (!client.game.result) announce(`${latestNews(client.game, client.nameOf)} ${whoseTurn()}`);
  let lastRack: typeof rack = null;
  onChange(
    () => game,
    (now, before) => {
      for (const move of now.turns.slice(before.turns.length)) announce(spokenTurn(move, nameOf));
      if (now.turn !== before.turn && !now.result) announce(whoseTurn());
    },
  );
  $effect(() => {
    if (rack) announce(spokenDraw(rack, lastRack));
    lastRack = rack;
  });
  onChange(() => (typeof turn.preview === 'object' ? spokenDraft(turn.preview) : ''), announce);
  onChange(() => {
    if (turn.isGood === undefined) return '';
    const words = turn.words.map(({ word }) => word);
    return turn.isGood
      ? plural(words.length, '{words}: good.', '{words}: good.', { words: listed(words) })
      : describeMissingWords(turn.missingWords);
  }, announce);
  onChange(() => whyWaiting(client) ?? '', announce);
  onChange(() => (rack && describeHint(table.hint, describeAdvice)) ?? '', announce);

  const isLowOnTime = (seat: Viewer): boolean =>
    seat !== null &&
    game.setup.seats[seat]?.timer.kind !== 'off' &&
    (timeLeft(game, seat, client.now) ?? Infinity) < LOW_TIME_MS;
  onChange(
    () => isLowOnTime(visible.seat),
    (isLow) => isLow && announce(t('{seconds} seconds left.', { seconds: LOW_TIME_MS / 1000 })),
  );

  return (what) => {
    const inBag = t('{bagSize} in the bag.', { bagSize: game.bagSize });
    if (what === 'players') return announce(`${spokenScores(client)} ${inBag} ${whoseTurn()}`);
    if (table.pause) return announce(t('Paused.'));
    if (what === 'words')
      return announce(describeWords([...game.board, ...(rack ? editor().draft.tried : [])], squareName));
    announce(spokenRack(rack ? onRack(editor().draft).map(({ face }) => face) : []));
  };
}

/** A rack that has just come into view, or else what is new on it. */
function spokenDraw(rack: readonly Face[], before: readonly Face[] | null): string {
  if (!before) return spokenRack(rack);
  const drawn = without(rack, before);
  return drawn.length > 0 ? t('New on your rack: {tiles}.', { tiles: spokenTiles(drawn) }) : '';
}

/** Plays a sound or shows a notice when the game changes. */
export function playCues(client: TableClient<Scrabble>): void {
  onChange(
    () => client.table,
    (now, before) => {
      const wasOpen = before.vote?.declinedBy === null && before.vote.command !== null;
      const movedOn = now.game.turns.length > before.game.turns.length && !now.game.result;
      if (wasOpen && now.vote === null && movedOn) notify(t('Play has moved on, so the question is dropped.'));
    },
  );

  onChange(
    () => client.game,
    (now, before) => {
      const judged = now.turns.find((turn, index) => {
        const earlier = before.turns[index];
        return turn.type === 'played' && turn.verdict !== null && earlier?.type === 'played' && !earlier.verdict;
      });
      if (judged?.type === 'played') notify(describeVerdict(judged, client.nameOf));
      else if (now.turns.length < before.turns.length) notify(describeTakeBack(before, now));

      if (now.turn === before.turn) return;
      if (now.result) playSound('fanfare');
      const sounds: Sound[] = momentsBetween(before, now).map(({ is }) => is);
      if (now.toAct.some((seat) => client.seats.includes(seat))) sounds.push('turn');
      else if (sounds.length === 0 && !now.result) sounds.push('news');
      sounds.forEach((sound, index) => playSound(sound, index * BETWEEN_SOUNDS));
    },
  );
}
