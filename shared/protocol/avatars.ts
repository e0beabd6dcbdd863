import { itemAt } from '../base/lists.ts';

/**
 * The avatars that a person can have. They are animals, so that the one first offered suits anybody. The ids are saved, and
 * a person saved with no avatar has one by its place here: add an avatar at the end, and never remove or move one.
 */
// prettier-ignore
export const AVATARS = [
  'panda', 'fox', 'koala', 'tiger', 'rabbit', 'frog', 'lion', 'penguin', 'cat', 'dog', 'unicorn', 'bear',
  'octopus', 'raccoon', 'owl', 'chick', 'wolf', 'hamster', 'dragon', 'whale', 'ghost', 'alien', 'monkey', 'pig',
] as const;
export type AvatarId = (typeof AVATARS)[number];

/** The avatars after these are only for those who choose them. */
const OFFERED = 20;

/** How somebody appears. The avatar may be one that only another house knows. */
export interface Look {
  readonly avatar: string;
  readonly colour: number;
}

export function isAvatar(id: unknown): id is AvatarId {
  return AVATARS.some((avatar) => avatar === id);
}

/** An avatar for somebody who has not chosen: the one at this place, or else the next that nobody has. */
export function offeredAvatar(place: number, isTaken: (avatar: AvatarId) => boolean = () => false): AvatarId {
  const at = (step: number): AvatarId => itemAt(AVATARS, (place + step) % OFFERED);
  for (let step = 0; step < OFFERED; step++) if (!isTaken(at(step))) return at(step);
  return at(0);
}

/** The avatar at this place among those that nobody has, so that two places give two avatars. */
export function spareAvatar(place: number, taken: ReadonlySet<string>): AvatarId {
  const spare = AVATARS.slice(0, OFFERED).filter((avatar) => !taken.has(avatar));
  return spare[place % spare.length] ?? offeredAvatar(place);
}

/** A number that is the same for a name on every screen, from which to offer an avatar or a colour. */
export function numberOfName(name: string): number {
  return Array.from(name.toLowerCase()).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
}
