import { sameData } from '../../../shared/base/json.ts';
import { t } from '../../locale/messages.ts';
import { listName } from '../../locale/names.ts';

/** Each value with the words for it. */
export type Choices<Value> = readonly (readonly [value: Value, text: string])[];

export function listChoices(items: readonly { readonly id: string; readonly name: string }[]): Choices<string> {
  return items.map(({ id, name }) => [id, listName(name)]);
}

/** A seat's choices, led by following the table, with what that comes to where it is known. */
export function withTableDefault<Value>(choices: Choices<Value>, atTable?: Value): Choices<Value | null> {
  const [, text] = choices.find(([value]) => sameData(value, atTable)) ?? [];
  return [
    [
      null,
      text === undefined
        ? t('As the table plays')
        : t('As the table: {choice}', { choice: text.toLowerCase().replace(/\s?:.*/, '') }),
    ],
    ...choices,
  ];
}

export const HINT_CHOICES: Choices<boolean> = [
  [false, t('Off')],
  [true, t('On, in steps')],
];
