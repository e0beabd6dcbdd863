import { expect, test } from 'vitest';
import { parseOwnNote } from './own-notes.ts';

test.each([
  { text: 'A play was challenged off.', note: { kind: 'challenged-off' } },
  { text: 'It was AÑO at 12A.', note: { kind: 'unplaced', word: 'AÑO', square: '12A' } },
  { text: 'Each play by Ann_B counts 1.5 times.', note: { kind: 'multiplier', name: 'Ann_B', number: '1.5' } },
  { text: 'It was good at first.', note: undefined },
  { text: 'A play was challenged off. Rightly!', note: undefined },
])('“$text” is read as $note.kind', ({ text, note }) => {
  expect(parseOwnNote(text)).toEqual(note);
});
