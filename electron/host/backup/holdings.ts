import { sum } from '../../../shared/base/lists.ts';
import type { HouseContents } from '../../../shared/protocol/files.ts';
import { houseWordCount } from '../../../shared/words/house-words.ts';
import { householdOf } from '../state/people.ts';
import type { Store } from '../store/store.ts';
import type { HouseholdSettings } from './format.ts';

export function contentsOf(store: Store, settings: HouseholdSettings | undefined = store.settings()): HouseContents {
  return {
    name: settings?.name ?? '',
    games: store.tableCount(),
    people: householdOf(store.people()).length,
    houseWords: sum(Object.values(settings?.houseWords ?? {}).map(houseWordCount)),
    lists: settings?.lists.length ?? 0,
  };
}
