import { sameValue } from './same-value.ts';

/** Each value with the words for it. */
export type Choices<Value> = readonly (readonly [value: Value, text: string])[];

/** A seat's choices, led by following the table, with what that comes to where it is known. */
export function withTableDefault<Value>(choices: Choices<Value>, atTable?: Value): Choices<Value | null> {
  const [, text] = choices.find(([value]) => sameValue(value, atTable)) ?? [];
  return [
    [null, text === undefined ? 'As the table plays' : `As the table: ${text.toLowerCase().replace(/:.*/, '')}`],
    ...choices,
  ];
}

export const HINT_CHOICES: Choices<boolean> = [
  [false, 'Off'],
  [true, 'On, in steps'],
];
