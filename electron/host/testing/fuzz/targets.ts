import { announcements } from './announcements.ts';
import { backups } from './backups.ts';
import { socketMessages } from './messages.ts';
import { savedHouses } from './saved-house.ts';
import type { Target } from './target.ts';
import { compiledLists, gameRecords, positions, wordFiles } from './text-files.ts';

export const TARGETS: Readonly<Record<string, Target>> = {
  'socket messages': socketMessages,
  'GCG records': gameRecords,
  'CGP positions': positions,
  'word files': wordFiles,
  'compiled word lists': compiledLists,
  'discovery records': announcements,
  backups,
  'saved houses': savedHouses,
};
