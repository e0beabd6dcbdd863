import { DEFAULT_OPTIONS } from '../../../../shared/bananagrams/setup.ts';
import { itemAt } from '../../../../shared/base/lists.ts';
import { PRESETS } from '../../../../shared/scrabble/setup.ts';
import { Store } from '../../store/store.ts';
import { loadTable, writeOf } from '../../tables/table.ts';
import { TestHouse } from '../../testing/test-house.ts';
import { ENGLISH, HistoryBuilder } from './club.ts';

const FAMILY = { ...PRESETS.family, starter: null };
const HOURS_APART = 31;

/** Seven finished games: one of each kind and company. */
export function playEveryKind(club: HistoryBuilder): void {
  const digital = [
    ['scrabble', { Ann: 'keen', Bo: 'casual' }, FAMILY],
    ['bananagrams', { Ann: 'lightning', Bo: 'quick', Zoë: 'quick' }, { ...DEFAULT_OPTIONS, way: 'no-peeling' }],
    ['scrabble', { Zoë: 'casual' }, FAMILY],
    ['bananagrams', { Ann: 'quick' }, { ...DEFAULT_OPTIONS, way: 'solitaire', bunchSize: 36 }],
    ['scrabble', { Zoë: 'keen', Ann: 'keen', Bo: 'casual' }, FAMILY],
  ] as const;
  for (const [kind, levels, options] of digital) {
    club.later(HOURS_APART);
    club.start(kind, Object.keys(levels), options);
    club.playOn(levels);
  }
  club.keepScore(['Bo', 'Ann'], ['8G JOG', '8J S', 31, 24, 40, 17]);
  club.playCompanion(['Ann', 'Bo', 'Zoë'], [2, 0, 2]);
}

/** Lets a club play in a data folder, and closes the house. */
export function buildHistory(folder: string, play: (club: HistoryBuilder) => void): void {
  const home = new TestHouse(folder, { words: ENGLISH });
  try {
    play(new HistoryBuilder(home));
  } finally {
    home.close();
  }
}

/** Makes a closed house's games up to a number, with copies of its finished ones, each an hour older than the last. */
export function fillWithCopies(folder: string, games: number): void {
  const store = new Store(folder);
  try {
    const originals = store.history.after(0, games).map((id) => store.table(id)!);
    const tables = originals.map(({ record, events }) => ({ ...loadTable(record, events), unsaved: events }));
    const earliest = Math.min(...tables.map(({ playedAt }) => playedAt));
    for (let count = store.tableCount(); count < games; count = store.tableCount()) {
      const first = store.lastId('tables') + 1;
      const copies = Array.from({ length: Math.min(500, games - count) }, (_, index) => first + index).map((id) =>
        writeOf({ ...itemAt(tables, id % tables.length), id, playedAt: earliest - id * 3_600_000 }),
      );
      store.commit({ tables: copies });
    }
  } finally {
    store.close();
  }
}
