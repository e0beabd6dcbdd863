import type { PlacementRefusal } from './placement.ts';

export type Refusal =
  | PlacementRefusal
  | { readonly code: 'bag-too-small'; readonly needed: number; readonly left: number }
  | { readonly code: 'not-words'; readonly words: readonly string[] }
  | {
      readonly code:
        | 'not-in-play'
        | 'not-yours-to-do'
        | 'not-your-turn'
        | 'turn-is-over'
        | 'not-your-tiles'
        | 'not-a-letter'
        | 'you-resigned'
        | 'last-play-waits'
        | 'no-hints'
        | 'nothing-to-challenge'
        | 'nothing-to-accept'
        | 'nothing-to-take-back';
    };
