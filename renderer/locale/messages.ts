// The marks for text that is translated. The build swaps the English in each call for its translation, so it must be
// written out in the call, in plain quotes.
import type { Snippet } from 'svelte';
import { locale } from './language.ts';

type Names<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Names<Rest> : never;
type Value = string | number;
type ValuesFor<Name extends string> = [Name] extends [never] ? [] : [values: Readonly<Record<Name, Value>>];

const PLACEHOLDER = /\{(\w+)\}/g;
const PLURALS = new Intl.PluralRules(locale);

function fill(text: string, values: Readonly<Record<string, Value>> = {}): string {
  return text.replace(PLACEHOLDER, (_, name: string) => String(values[name]));
}

/** `t('{name} goes first.', { name })`. */
export function t<Text extends string>(text: Text, ...[values]: ValuesFor<Names<Text>>): string {
  return fill(text, values);
}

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
