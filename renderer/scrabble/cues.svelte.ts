import type { Scrabble } from '../../shared/scrabble/game.ts';
import type { TableClient } from '../table/client.svelte.ts';
import { announceHints } from '../table/hints.svelte.ts';
import { notify } from '../ui/notice.svelte.ts';
import { onChange } from '../ui/on-change.svelte.ts';
import { playSound } from '../ui/sounds.ts';
import { describeVerdict } from './narration.ts';

/** The sounds and notices that go with the news. */
export function playCues(sitting: TableClient<Scrabble>): void {
  announceHints(
    () => sitting.game.hintsTaken,
    () => sitting.seats,
    sitting.nameOf,
  );

  onChange(
    () => sitting.game,
    (now, before) => {
      const judged = now.turns.find((turn, index) => {
        const earlier = before.turns[index];
        return turn.type === 'played' && turn.verdict !== null && earlier?.type === 'played' && !earlier.verdict;
      });
      if (judged?.type === 'played') notify(describeVerdict(judged, sitting.nameOf));
      else if (now.turns.length < before.turns.length) notify('The last move was taken back.');

      if (now.turn === before.turn) return;
      if (now.result) playSound('fanfare');
      else playSound(now.toAct.some((seat) => sitting.seats.includes(seat)) ? 'turn' : 'news');
    },
  );
}
