import type { Snippet } from 'svelte';
import { fill, PLACEHOLDER, type Names, type Value, type ValuesFor } from '../../shared/base/messages.ts';
import { locale } from './language.ts';

export { t } from '../../shared/base/messages.ts';

const PLURALS = new Intl.PluralRules(locale);

/** For English with two meanings: `tc('verb', 'Play')`. */
export function tc<Text extends string>(_context: string, text: Text, ...[values]: ValuesFor<Names<Text>>): string {
  return fill(text, values);
}

/** `plural(left, '{count} tile', '{count} tiles')`. */
export function plural<One extends string, Other extends string>(
  count: number,
  one: One,
  other: Other,
  ...[values]: ValuesFor<Exclude<Names<One | Other>, 'count'>>
): string {
  return fill(PLURALS.select(count) === 'one' ? one : other, { ...values, count: count.toLocaleString(locale) });
}

/** A sentence with markup in it, for `Sentence` to show. */
export function rich<Text extends string>(
  text: Text,
  values: Readonly<Record<Names<Text>, Value | Snippet>>,
): (Value | Snippet)[] {
  return text.split(PLACEHOLDER).map((part, index) => (index % 2 === 0 ? part : values[part as Names<Text>]));
}
