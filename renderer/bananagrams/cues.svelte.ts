import type { Bananagrams } from '../../shared/bananagrams/game.ts';
import type { Announcement } from '../../shared/bananagrams/model.ts';
import type { TableClient } from '../table/client.svelte.ts';
import { announceHints } from '../table/hints.svelte.ts';
import { listed } from '../ui/format.ts';
import { notify } from '../ui/notice.svelte.ts';
import { onChange } from '../ui/on-change.svelte.ts';
import { playSound, type Sound } from '../ui/sounds.ts';
import { describeHappening } from './narration.ts';

const SOUNDS: Partial<Record<Announcement['type'], Sound>> = {
  split: 'turn',
  peel: 'news',
  turn: 'turn',
  bananas: 'turn',
  rotten: 'refusal',
  'round-over': 'fanfare',
  end: 'fanfare',
};

/** The sounds and notices that go with the news. Peels get no notice: they come too often, and would be in the way. */
export function playCues(sitting: TableClient<Bananagrams>): void {
  announceHints(
    () => sitting.game.hintsTaken,
    () => sitting.seats,
    sitting.nameOf,
  );

  onChange(
    () => sitting.game.happenings.at(-1)?.number ?? 0,
    (_, heard) => {
      const fresh = sitting.game.happenings.filter(({ number }) => number > heard);
      const cue = fresh.flatMap(({ type }) => SOUNDS[type] ?? []).at(-1);
      if (cue) playSound(cue);
      const grave = fresh.findLast(({ type }) => ['rotten', 'left', 'removed'].includes(type));
      const text = grave && !sitting.game.result && describeHappening(grave, sitting.game, sitting.nameOf);
      if (text) notify(text);
    },
  );

  onChange(
    () => (sitting.game.rules.checking === 'live' ? '' : listed(sitting.game.badWords.map(({ text }) => text))),
    (words) => words !== '' && notify(`Not in the word list: ${words}.`, 'refusal'),
  );
}
