// The marks for text that is translated. The page's build swaps the English in each call for its translation, so it
// must be written out in the call, in plain quotes. Anywhere else, as on the host, they give English.

export type Names<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Names<Rest> : never;
export type Value = string | number;
export type ValuesFor<Name extends string> = [Name] extends [never] ? [] : [values: Readonly<Record<Name, Value>>];
export type Translate = typeof t;

export const PLACEHOLDER = /\{(\w+)\}/g;

export function fill(text: string, values: Readonly<Record<string, Value>> = {}): string {
  return text.replace(PLACEHOLDER, (_, name: string) => String(values[name]));
}

/** `t('{name} goes first.', { name })`. */
export function t<Text extends string>(text: Text, ...[values]: ValuesFor<Names<Text>>): string {
  return fill(text, values);
}
