/** Where to look, how it starts, and the whole of it. */
export const HINT_STEPS = [1, 2, 3] as const;
export type HintStep = (typeof HINT_STEPS)[number];

/** That a seat asked for a hint is public, and saved. What the hint said is neither. */
export interface Hinted {
  readonly type: 'hinted';
  readonly seat: number;
  readonly step: HintStep;
}

/** A request that stands until its player moves. `number` counts that seat's requests from 1. */
export interface HintRequest {
  readonly seat: number;
  readonly step: HintStep;
  readonly number: number;
}

export interface HintState {
  /** One count a seat. Each step counts. */
  readonly hintsTaken: readonly number[];
  readonly hintsAsked: readonly HintRequest[];
}

export function noHints(seats: readonly unknown[]): HintState {
  return { hintsTaken: seats.map(() => 0), hintsAsked: [] };
}

export function afterHint({ hintsTaken, hintsAsked }: HintState, { seat, step }: Hinted): HintState {
  const number = (hintsTaken[seat] ?? 0) + 1;
  return {
    hintsTaken: hintsTaken.with(seat, number),
    hintsAsked: [...hintsAsked.filter((asked) => asked.seat !== seat), { seat, step, number }],
  };
}
