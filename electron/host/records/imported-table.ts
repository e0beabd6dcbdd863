import type { ImportedGame } from '../../../shared/formats/gcg/import.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import { normalizeName, truncateName } from '../../../shared/protocol/names.ts';
import type { DeviceId } from '../../../shared/protocol/views.ts';
import { scorekeeper } from '../../../shared/scrabble/scorekeeper/game.ts';
import { withPeople } from '../state/people.ts';
import type { CommandContext } from '../tables/context.ts';
import { emptyTable } from '../tables/seating.ts';
import { liveAfter, type Table } from '../tables/table.ts';

/** A scorekeeper's table, whose seats are held by the device that brought the record. */
export function importedTable(
  { names, options, events, ...game }: ImportedGame,
  device: DeviceId,
  scene: CommandContext,
): Table {
  const table = emptyTable(0, 'scorekeeper', scene);
  const { language } = game.setup.words;
  const isUsual = language === table.words.language;
  const words = (isUsual ? undefined : scene.library.named(language)) ?? table.words;
  const setup = { ...game.setup, words };
  const seats = names.map((name, seat) => ({
    // A name that is too long is cut, which is better than a record refused.
    name: normalizeName(truncateName(name, LIMITS.nameLength)) ?? `Player ${seat + 1}`,
    colour: seat,
    device,
    computer: null,
    standsInFor: null,
    person: null,
    options: scorekeeper.config.defaultSeatOptions,
    bests: [],
  }));
  return {
    ...table,
    options,
    // The players of a record from elsewhere do not join the household.
    seats: withPeople(seats, ({ name }) => scene.personNamed(name)),
    list: isUsual ? null : language,
    words,
    setup,
    live: liveAfter(table, scorekeeper.initial(setup), events),
    eventCount: events.length,
    unsaved: events.map((event) => ({ time: 0, event })),
  };
}
