import { isDeepStrictEqual } from 'node:util';
import { itemAt } from '../../../shared/base/lists.ts';
import { refuse } from '../../../shared/base/result.ts';
import type { Ghost } from '../../../shared/core/game.ts';
import type { Refusal } from '../../../shared/protocol/refusals.ts';
import { NO_HOUSE_WORDS } from '../../../shared/words/house-words.ts';
import { levelsAt } from './computer-seats.ts';
import { randomFor, runGameCommand } from './play.ts';
import type { CommandContext, Outcome } from './scene.ts';
import { computersAt, gameOf, liveAfter, peopleAt, type Table } from './table.ts';

/** The house's lists, or the host's seed, may have changed since a gathering table was opened. */
export function withCurrentWords(table: Table, { library, seed }: CommandContext): Table {
  const chosen = table.list === null ? undefined : library.named(table.list);
  const words = chosen ?? library.usual;
  const isEquipped = isDeepStrictEqual(table.words, words) && table.seed === seed;
  return isEquipped ? table : { ...table, list: chosen ? table.list : null, words, seed };
}

export function start(gathered: Table, scene: CommandContext): Outcome {
  const equipped = withCurrentWords(gathered, scene);
  const houseWords = equipped.usesHouseWords ? scene.library.houseWords(equipped.words.language) : NO_HOUSE_WORDS;
  const table = { ...equipped, houseWords };
  const refusal = whyNotStart(table, scene);
  if (refusal) return refuse(refusal);

  const game = gameOf(table);
  const seatOptions = table.seats.map(({ options }) => options);
  const setup = game.config.setup(table.options, seatOptions, table.words, randomFor(table, scene));
  if (!setup.ok) return refuse(setup.refusal as Refusal);

  const contests = game.recordCategories?.(setup.value) ?? [];
  const seats = table.seats.map(({ hadStandIn, ...seat }) => {
    const person = seat.computer === null ? scene.personNamed(seat.name) : undefined;
    return { ...seat, bests: person ? scene.bests(person.id, contests) : [] };
  });
  const live = liveAfter(table, game.initial(setup.value), []);
  const ghost = ghostFor(table, setup.value, scene);
  return runGameCommand({ ...table, seats, setup: setup.value, live, ghost }, { kind: 'host' }, game.start, scene);
}

function whyNotStart(table: Table, { library }: CommandContext): Refusal | undefined {
  const { config: box } = gameOf(table);
  if (computersAt(table).length > 0 && levelsAt(table).length === 0) return { code: 'no-computers' };
  // Beside a real board, the players can judge for themselves.
  if (!box.openToAll && !library.hasWords(table.words)) return { code: 'no-word-list' };
  const devices = peopleAt(table).map((seat) => itemAt(table.seats, seat).device);
  const sharing = new Set(devices).size < devices.length;
  return sharing && !box.sharesDevice(table.options) ? { code: 'one-device-each' } : undefined;
}

function ghostFor(table: Table, setup: unknown, scene: CommandContext): Ghost | null {
  const { ghostRace: haunting } = gameOf(table);
  const contest = haunting?.category(setup);
  const person = scene.personNamed(itemAt(table.seats, 0).name);
  if (!haunting || !person || contest === undefined) return null;
  try {
    const best = scene.recordRun(person.id, contest);
    return best ? haunting.ghost(best.setup, best.events, best.value) : null;
  } catch {
    // A damaged old game must not keep a new one from starting.
    return null;
  }
}
