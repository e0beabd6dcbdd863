import { afterEach, describe, expect, test, vi } from 'vitest';
import { lettersOf } from './letters.ts';

afterEach(() => vi.unstubAllGlobals());

describe.each([
  { browser: 'with a segmenter', intl: Intl },
  { browser: 'without one', intl: {} },
])('$browser', ({ intl }) => {
  test.each([[[]], [['Z', 'o', 'e\u0308']], [['🇫🇷', '🇪🇸']], [['👨‍👩‍👧', '👍🏽', ' ', '❤️']], [['李', '明']]])(
    'the letters are %j',
    (letters: string[]) => {
      vi.stubGlobal('Intl', intl);
      expect(lettersOf(letters.join(''))).toEqual(letters);
    },
  );
});
