import { sum } from '../base/lists.ts';
import type { Random } from '../base/random.ts';
import { refuse, succeed, type Result } from '../base/result.ts';
import { BUNCH_SIZE, bunchOf } from '../words/bunch.ts';
import type { WordListName } from '../words/word-list-name.ts';
import { dealsFrom, makeDealCode, parseDealCode } from './deal-code.ts';
import type { SetupRefusal } from './refusals.ts';
import type { Options, SeatOptions, Setup } from './rules.ts';
import { inForce, seatRules, tableRules, WAY_RULES } from './ways.ts';

/** Why a table cannot start as it stands. */
export function setupProblem(options: Options, own: readonly SeatOptions[]): SetupRefusal | undefined {
  const { fewestSeats: fewest, mostSeats: most } = WAY_RULES[options.way];
  if (own.length < fewest || own.length > most) return { code: 'wrong-seat-count', fewest, most };

  const seats = own.map((chosen) => seatRules(options, chosen, own.length));
  const wanted = sum(seats.map(({ tiles }) => tiles));
  if (wanted > BUNCH_SIZE) return { code: 'deal-too-large', wanted, most: BUNCH_SIZE };

  const seat = seats.findIndex(({ tiles, shortestWord }) => tiles > 0 && tiles < shortestWord);
  if (seat >= 0) return { code: 'deal-too-small', seat };

  const typed = inForce(options, 'dealCode');
  return typed !== null && !parseDealCode(typed) ? { code: 'not-a-deal-code' } : undefined;
}

export function setup(
  options: Options,
  own: readonly SeatOptions[],
  words: WordListName,
  random: Random,
): Result<Setup, SetupRefusal> {
  const problem = setupProblem(options, own);
  if (problem) return refuse(problem);

  const rules = tableRules(options);
  const tiles = bunchOf(words.language);
  const given = parseDealCode(inForce(options, 'dealCode') ?? '');
  return succeed({
    words,
    rules,
    seats: own.map((chosen) => seatRules(options, chosen, own.length)),
    tiles,
    deals: rules.way === 'solitaire' ? dealsFrom(given ?? makeDealCode(random), tiles, rules.rounds) : [],
    codeGiven: given !== undefined,
  });
}
