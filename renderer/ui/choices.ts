/** Each value with the words for it. */
export type Choices<Value> = readonly (readonly [value: Value, text: string])[];

/** For a seat's option that follows the table's. */
export const AS_THE_TABLE = [null, 'As the table plays'] as const;

export const HINTS: Choices<boolean> = [
  [false, 'Off'],
  [true, 'On, in steps'],
];
