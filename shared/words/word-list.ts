import type { WordListName } from '../core/game.ts';
import type { Face } from './alphabet.ts';

export interface WordList extends WordListName {
  readonly has: (faces: readonly Face[]) => boolean;
}
