import { BUNCH_SIZE } from '../words/bunch.ts';
import {
  DEFAULT_OPTIONS,
  MOST_SEATS,
  SHORTEST_WORDS,
  type Options,
  type Rules,
  type SeatOptions,
  type SeatRules,
  type Way,
} from './rules.ts';

export interface WayRules {
  readonly fewestSeats: number;
  readonly mostSeats: number;
  readonly peels: boolean;
  readonly dumps: boolean;
  /** The options that the way has. Any other keeps its default, whatever was chosen. */
  readonly options: readonly (keyof Options)[];
  readonly seatOptions: readonly (keyof SeatOptions)[];
}

const race = { fewestSeats: 2, mostSeats: MOST_SEATS };

export const WAY_RULES: Readonly<Record<Way, WayRules>> = {
  classic: {
    ...race,
    peels: true,
    dumps: true,
    options: ['checking', 'peelForMe', 'tie', 'rotten', 'stalemate', 'hints'],
    seatOptions: ['tiles', 'shortestWord', 'peelForMe', 'hints'],
  },
  'equal-shares': {
    ...race,
    peels: false,
    dumps: false,
    options: ['checking', 'hints'],
    seatOptions: ['shortestWord', 'hints'],
  },
  'no-peeling': {
    ...race,
    peels: false,
    dumps: true,
    options: ['checking', 'tie', 'rotten', 'stalemate', 'hints'],
    seatOptions: ['tiles', 'shortestWord', 'hints'],
  },
  solitaire: {
    fewestSeats: 1,
    mostSeats: 1,
    peels: true,
    dumps: true,
    options: ['checking', 'peelForMe', 'bunchSize', 'rounds', 'dealCode', 'hints'],
    seatOptions: [],
  },
  cooperative: {
    fewestSeats: 1,
    mostSeats: MOST_SEATS,
    peels: false,
    dumps: false,
    options: ['checking', 'bunchSize', 'inTurns', 'hints'],
    seatOptions: ['hints'],
  },
};

export function isRace(way: Way): boolean {
  return way !== 'solitaire' && way !== 'cooperative';
}

/** The tiles dealt to a seat with no handicap. In Cooperative no seat has tiles of its own. */
export function dealSize(way: Way, seatCount: number): number {
  switch (way) {
    case 'classic':
      if (seatCount <= 4) return 21;
      return seatCount <= 6 ? 15 : 11;
    case 'equal-shares':
      return Math.floor(BUNCH_SIZE / seatCount);
    case 'no-peeling':
      return seatCount <= 6 ? 21 : 11;
    case 'solitaire':
      return 21;
    case 'cooperative':
      return 0;
  }
}

/** The value that an option has in the chosen way. */
export function inForce<Name extends keyof Options>(options: Options, name: Name): Options[Name] {
  return (WAY_RULES[options.way].options.includes(name) ? options : DEFAULT_OPTIONS)[name];
}

export function tableRules(options: Options): Rules {
  const checking = inForce(options, 'checking');
  return {
    way: options.way,
    checking: checking === 'at-peel' && !WAY_RULES[options.way].peels ? 'at-the-end' : checking,
    tie: inForce(options, 'tie'),
    rotten: inForce(options, 'rotten'),
    stalemate: inForce(options, 'stalemate'),
    bunchSize: inForce(options, 'bunchSize'),
    rounds: inForce(options, 'rounds'),
    inTurns: inForce(options, 'inTurns'),
    hints: inForce(options, 'hints'),
  };
}

export function seatRules(options: Options, own: SeatOptions, seatCount: number): SeatRules {
  const chosen = <Name extends keyof SeatOptions>(name: Name): SeatOptions[Name] | null =>
    WAY_RULES[options.way].seatOptions.includes(name) ? own[name] : null;
  return {
    tiles: chosen('tiles') ?? dealSize(options.way, seatCount),
    shortestWord: chosen('shortestWord') ?? SHORTEST_WORDS[0],
    peelForMe: chosen('peelForMe') ?? inForce(options, 'peelForMe') ?? options.way === 'solitaire',
    hints: chosen('hints') ?? inForce(options, 'hints'),
  };
}
