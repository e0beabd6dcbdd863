export interface Search {
  /** The last part of its address. */
  readonly id: 'word' | 'anagrams' | 'pattern' | 'two-letter-words';
  readonly title: string;
  /** The name of the field, and what may be typed in it. The two-letter words need none. */
  readonly field: { readonly label: string; readonly help: string } | null;
}

export const SEARCHES = [
  { id: 'word', title: 'Word', field: { label: 'A word', help: 'Is it in the list, and what does it mean?' } },
  {
    id: 'anagrams',
    title: 'Anagrams',
    field: { label: 'Your tiles', help: 'The words that some or all of them make. Type ? for a blank.' },
  },
  {
    id: 'pattern',
    title: 'Pattern',
    field: { label: 'A pattern', help: '? is any one tile, and * is any number of them: C?T, Q*, *ZZ*.' },
  },
  { id: 'two-letter-words', title: 'Two letters', field: null },
] as const satisfies Search[];
