import { refuse, succeed, type Result } from '../../base/result.ts';
import type { WordListName } from '../../words/word-list-name.ts';
import {
  DEFAULT_OPTIONS as DIGITAL_OPTIONS,
  DEFAULT_SEAT_OPTIONS,
  isRace,
  seatRules,
  setupProblem,
  tableRules,
  type SetupRefusal,
} from '../setup.ts';
import type { Handicap, Options, Plan } from './schemas.ts';

export interface Setup {
  readonly words: WordListName;
  readonly handicaps: readonly Handicap[];
  /** For the first round. */
  readonly plan: Plan;
}

const { way, rotten, stalemate, bunchSize } = DIGITAL_OPTIONS;
export const DEFAULT_OPTIONS: Options = { way, rotten, stalemate, bunchSize, soloist: 0 };
export const NO_HANDICAP: Handicap = { tiles: null, shortestWord: null };

export function planOf({ soloist, ...chosen }: Options, handicaps: readonly Handicap[]): Result<Plan, SetupRefusal> {
  const options = { ...DIGITAL_OPTIONS, ...chosen };
  const everyone = handicaps.map((handicap, seat) => ({ ...DEFAULT_SEAT_OPTIONS, ...handicap, seat }));
  // The soloist may have left the table since being chosen.
  const players = options.way === 'solitaire' ? everyone.slice(0, soloist + 1).slice(-1) : everyone;
  const problem = setupProblem(options, players);
  if (problem) return refuse(problem);

  const { way, rotten, stalemate, bunchSize } = tableRules(options);
  const hands = players.map((own) => {
    const { tiles, shortestWord } = seatRules(options, own, players.length);
    return { seat: own.seat, tiles, shortestWord };
  });
  return succeed({ way, rotten: isRace(way) ? rotten : 'fix', stalemate, bunchSize, hands });
}

/** The choices that give a plan again. */
export function optionsOf({ hands, ...rules }: Plan): Options {
  return { ...rules, rotten: isRace(rules.way) ? rules.rotten : rotten, soloist: hands[0]?.seat ?? 0 };
}
