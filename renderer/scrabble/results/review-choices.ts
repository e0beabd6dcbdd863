import type { ReviewedTurn, ValuedChoice } from '../../../shared/scrabble/advice.ts';
import { describeChoice } from '../common/wording.ts';

/** The best choices, with the one that was made in its place among them, or else after them. */
export function choicesAt({ best, done, withdrawn }: ReviewedTurn): readonly ValuedChoice[] {
  const place = withdrawn ? -1 : best.findIndex((choice) => isSame(choice, done));
  return place < 0 ? [...best, done] : best.with(place, done);
}

/** A masked play is known by all but its letters. */
function isSame(choice: ValuedChoice, done: ValuedChoice): boolean {
  if (!choice.masked || choice.kind !== 'play' || done.kind !== 'play') {
    return describeChoice(choice) === describeChoice(done);
  }
  return choice.value === done.value && describeChoice({ ...choice, word: done.word }) === describeChoice(done);
}
