import { announcements } from './discovery.ts';
import type { Target } from './fuzzer.ts';
import { socketMessages } from './messages.ts';
import { photoFiles, photoHeaders, sentPhotos } from './photos.ts';
import { httpRequests } from './routes.ts';
import { backups, savedHouses } from './storage.ts';
import { compiledLists, gameRecords, positions, wordFiles } from './text-files.ts';

export const TARGETS: Readonly<Record<string, Target>> = {
  'socket messages': socketMessages,
  'HTTP requests': httpRequests,
  'GCG records': gameRecords,
  'CGP positions': positions,
  'word files': wordFiles,
  'compiled word lists': compiledLists,
  'discovery records': announcements,
  backups,
  'saved houses': savedHouses,
  'headers of photos': photoHeaders,
  'photos sent to a sheet': sentPhotos,
  'photos given to read': photoFiles,
};
