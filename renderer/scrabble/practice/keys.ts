import { fold, type Alphabet, type Face } from '../../../shared/words/alphabet.ts';

/** Whether a key is the drill's to use. Enter on a button that is no tile presses that button. */
export function isForDrill(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]')) return false;
  return (
    event.key !== 'Enter' || !(event.target instanceof Element && event.target.matches('button:not([data-quick])'))
  );
}

/** The place of the tile that a key means, or -1. Shift, or the lack of a single letter, gives a pair such as CH. */
export function tileForKey(
  { key, shiftKey }: Pick<KeyboardEvent, 'key' | 'shiftKey'>,
  tiles: readonly (Face | null)[],
  alphabet: Alphabet,
): number {
  if (key.length !== 1) return -1;
  const letter = fold(key, alphabet);
  const single = tiles.indexOf(letter);
  const pair = tiles.findIndex((face) => face?.length === 2 && face.charAt(0) === letter);
  return single < 0 || (shiftKey && pair >= 0) ? pair : single;
}
