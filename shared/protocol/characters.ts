export const ROBOTS = ['Dot', 'Pixel', 'Chip', 'Tinker', 'Widget', 'Gizmo', 'Sprocket', 'Bolt'] as const;
export type Robot = (typeof ROBOTS)[number];

/** By level. Five of them play both games, at the levels that match when a table changes game. */
const PLAYED_BY: Readonly<Record<string, Robot>> = {
  beginner: 'Dot',
  easy: 'Pixel',
  casual: 'Chip',
  keen: 'Tinker',
  strong: 'Widget',
  greedy: 'Gizmo',
  expert: 'Sprocket',
  master: 'Bolt',
  gentle: 'Dot',
  steady: 'Chip',
  brisk: 'Widget',
  quick: 'Gizmo',
  lightning: 'Bolt',
};

/** The computer player of a level. The level's `description` is the line about how it plays. */
export function robotAt(level: string): Robot {
  // Another house may have levels that this one lacks.
  return ROBOTS.find((robot) => robot === PLAYED_BY[level]) ?? 'Chip';
}

export function avatarOfRobot(name: Robot): string {
  return `robot-${name.toLowerCase()}`;
}

/** A robot keeps its face at any level. Under another name, as when it stands in, it has the face of its level. */
export function avatarOfComputer(name: string, level: string): string {
  return avatarOfRobot(ROBOTS.find((robot) => robot === name) ?? robotAt(level));
}
