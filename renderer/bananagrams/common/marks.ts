import { wordsOf } from '../../../shared/bananagrams/layout.ts';
import type { Layout, Word } from '../../../shared/bananagrams/model.ts';
import type { View } from '../../../shared/bananagrams/schemas.ts';

export interface Mark extends Word {
  readonly verdict: 'good' | 'bad' | 'short';
}

/** In Spanish, CH as one tile and as two spell the same text. */
const isAmong = (words: readonly Word[], { text, tiles }: Word): boolean =>
  words.some((word) => word.text === text && word.tiles.length === tiles.length);

/**
 * The verdicts on a layout, which may be a move ahead of the view. A word is good only where the rules judge words as
 * they are laid, and once the host has seen it. `refused` are bad words that the host named in refusing a peel.
 */
export function marksOn(layout: Layout, game: View, shortestWord: number, refused: readonly Word[] = []): Mark[] {
  const isLive = game.rules.checking === 'live';
  const judged = isLive && game.layout ? wordsOf(game.layout) : [];
  const bad = [...game.badWords, ...refused];
  return wordsOf(layout).flatMap((word): Mark | [] => {
    if (word.tiles.length < shortestWord && (isLive || layout.hand.length === 0)) return { ...word, verdict: 'short' };
    if (isAmong(bad, word)) return { ...word, verdict: 'bad' };
    return isAmong(judged, word) ? { ...word, verdict: 'good' } : [];
  });
}
