import { PACES, type PaceId } from '../../shared/bananagrams/paces.ts';
import type { Kind } from '../../shared/games.ts';
import type { TableView } from '../../shared/protocol/views.ts';
import { LEVELS, type LevelId } from '../../shared/scrabble/levels.ts';
import type { Choices } from './form/choices.ts';

interface Level {
  readonly title: string;
  readonly description: string;
}

const NO_COMPUTERS = { all: {}, usual: '' };

const BY_GAME: Readonly<Record<Kind, { all: Readonly<Record<string, Level>>; usual: string }>> = {
  scrabble: { all: LEVELS, usual: 'casual' satisfies LevelId },
  bananagrams: { all: PACES, usual: 'steady' satisfies PaceId },
  scorekeeper: NO_COMPUTERS,
  companion: NO_COMPUTERS,
};

/** Another house may have levels that this page has no words for. */
export function levelOf(kind: Kind, id: string): Level {
  const { all } = BY_GAME[kind];
  return (Object.hasOwn(all, id) ? all[id] : undefined) ?? { title: id, description: '' };
}

export function usualLevel(kind: Kind): string {
  return BY_GAME[kind].usual;
}

export function levelChoices({ kind, levels }: TableView): Choices<string> {
  return levels.map((id) => [id, levelOf(kind, id).title]);
}
