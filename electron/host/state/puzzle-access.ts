import { refuse, succeed } from '../../../shared/base/result.ts';
import type { DeviceId } from '../../../shared/protocol/views.ts';
import { isDate } from '../../../shared/puzzles/days.ts';
import type { Language } from '../../../shared/words/alphabet.ts';
import { NO_HOUSE_WORDS } from '../../../shared/words/house-words.ts';
import { localDate } from '../system/local-time.ts';
import { mayLearnWords } from '../tables/access.ts';
import type { AccessContext, Outcome, WordLists, WordSource } from '../tables/context.ts';

interface PuzzleContext extends AccessContext {
  readonly library: WordLists;
}

interface OpenDay {
  readonly today: string;
  readonly language: Language;
  /** The language's built-in list, with no house words, whichever list the house plays by. */
  readonly source: WordSource;
}

/** Whether there are puzzles for a date, in the language of the house's usual list. */
export function openDay(date: string, { library, wall }: PuzzleContext): Outcome<OpenDay> {
  const today = localDate(wall);
  if (!isDate(date)) return refuse({ code: 'not-a-date' });
  if (date > today) return refuse({ code: 'day-to-come' });
  const { language } = library.usual;
  const words = library.named(language);
  if (!words || !library.hasWords(words)) return refuse({ code: 'no-puzzles' });
  return succeed({ today, language, source: { words, houseWords: NO_HOUSE_WORDS } });
}

/** A puzzle's board, hints and verdicts all tell of words. */
export function openDayToSolve(date: string, device: DeviceId, context: PuzzleContext): Outcome<OpenDay> {
  return mayLearnWords(device, context) ? openDay(date, context) : refuse({ code: 'dictionary-shut' });
}
