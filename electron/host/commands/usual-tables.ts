// Tables that are laid as a person last had them. Each is an ordinary table, arranged by the ordinary commands.
import { refuse } from '../../../shared/base/result.ts';
import { STANDARD_GAME, withoutHandicap } from '../../../shared/bots/practice/ladder.ts';
import { PRACTISED_GAME } from '../../../shared/bots/practice/missed-plays.ts';
import type { Command, TableCommand } from '../../../shared/protocol/commands.ts';
import type { TableId } from '../../../shared/protocol/views.ts';
import type { HouseState } from '../state/house-state.ts';
import { companyIn } from '../state/people.ts';
import type { Device, Person } from '../store/records.ts';
import type { CommandContext, Outcome } from '../tables/context.ts';
import { lastGameOf, lastGamesOf, lastOptions, type LastGame } from '../tables/last-games.ts';
import { gameOf, isSeated } from '../tables/table.ts';
import { openTable, runTableCommand, type CommandResult } from './table-commands.ts';

type OpenTable = Extract<Command, { type: 'open-table' }>;

/** With their last rules, words and computer opponents. Any `options` are laid over those rules. */
export function openUsualTable(
  state: HouseState,
  device: Device,
  { kind, options = {}, computer }: OpenTable,
  context: CommandContext,
): Outcome<Required<CommandResult>> {
  if (typeof options !== 'object') return refuse({ code: 'bad-command' });
  if (typeof computer === 'string' && !gameOf({ kind }).config.levels.includes(computer)) {
    return refuse({ code: 'no-such-level' });
  }
  const person = context.personNamed(device.name);
  const last = lastGameOf(person, kind);
  const rules = Object.assign({}, lastOptions(person, kind, computer ? 2 : 1), options);
  const opened = openTable(state, device, kind, rules, context);
  if (!opened.ok) return opened;

  const { table } = opened.value;
  const run = arranger(state, device, context);
  if (last) run({ type: 'set-words', table, houseWords: last.usesHouseWords });
  if (last?.list) run({ type: 'set-words', table, list: last.list });
  const computers = computer === null ? [] : (last?.computers ?? []);
  const wanted = computer ? [{ level: computer, options: computers.at(-1)?.options }] : computers;
  for (const [index, { level, options }] of wanted.entries()) {
    run({ type: 'seat-computer', table, level, character: true });
    run({ type: 'set-seat-options', table, seat: index + 1, options });
  }
  return opened;
}

/** Their last game over again. It starts at once, unless somebody must be asked on their own device. */
export function playAgain(state: HouseState, device: Device, context: CommandContext): Outcome<CommandResult> {
  const person = context.personNamed(device.name);
  const [last] = lastGamesOf(person);
  if (!person || !last) return refuse({ code: 'no-last-game' });
  const opened = openUsualTable(state, device, { type: 'open-table', kind: last.kind }, context);
  if (!opened.ok) return opened;

  const { table } = opened.value;
  const run = arranger(state, device, context);
  const seating = companyIn(last, person, state.household).map((other) => seatFor(other, last, table, state, context));
  for (const command of seating) run(command);
  if (!last.played && seating.length > 0) run({ type: 'stand', table, seat: 0 });
  if (seating.every(({ type }) => type === 'sit')) run({ type: 'start', table });
  return opened;
}

/** A game for the ladder, begun at once: their usual rules, with all the tiles and no handicap. */
export function playRatedGame(
  state: HouseState,
  device: Device,
  { level, options = {} }: Extract<Command, { type: 'play-rated' }>,
  context: CommandContext,
): Outcome<CommandResult> {
  const kind = PRACTISED_GAME;
  if (typeof options !== 'object') return refuse({ code: 'bad-command' });
  const usual = context.personNamed(device.name)?.usual[kind];
  const opening = { type: 'open-table', kind, options: { ...options, ...STANDARD_GAME }, computer: level } as const;
  const opened = openUsualTable(state, device, opening, context);
  if (!opened.ok) return opened;

  const { table } = opened.value;
  const run = arranger(state, device, context);
  for (const [seat, own] of state.table(table)?.seats.entries() ?? []) {
    run({ type: 'set-seat-options', table, seat, options: withoutHandicap(own.options) });
  }
  run({ type: 'start', table });
  // The start remembers their seat as it is now, but they still want their handicap against the family.
  const person = context.personNamed(device.name);
  if (person && usual !== undefined) state.putPerson({ ...person, usual: { ...person.usual, [kind]: usual } });
  return opened;
}

/** They are asked on their own device, unless they shared one last time and have none in use now. */
function seatFor(
  { id: person, name, sharing }: Person & { readonly sharing: boolean },
  last: LastGame,
  table: TableId,
  state: HouseState,
  { presence }: CommandContext,
): TableCommand {
  const opened = state.table(table);
  const theirs = state
    .devices()
    .filter((own) => state.household.named(own.name)?.id === person && !(opened && isSeated(opened, own.id)));
  const own = theirs.findLast(({ id }) => presence.isOnline(id)) ?? (sharing ? undefined : theirs.at(-1));
  return own && !gameOf(last).config.openToAll
    ? { type: 'offer-seat', table, device: own.id }
    : { type: 'sit', table, name };
}

/** What is refused, such as a word list that has since been deleted, is left out. The set-up shows what stands. */
function arranger(state: HouseState, device: Device, context: CommandContext): (command: TableCommand) => void {
  return (command) => void runTableCommand(state, device, command, context);
}
