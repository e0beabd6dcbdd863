import { ruleOnWord } from '../commands/house-commands.ts';
import type { HouseState } from '../state/house-state.ts';
import { personNamed } from '../state/people.ts';
import type { Store } from '../store/store.ts';
import type { CommandContext } from '../tables/context.ts';

type Remembered = 'keepWord' | 'personNamed' | 'bests' | 'recordRun';

/** What a table may ask of the house's memory. */
export function memoryOf(ledger: HouseState, store: Store): Pick<CommandContext, Remembered> {
  return {
    keepWord: (language, word) => void ruleOnWord(ledger, language, word, 'added'),
    personNamed: (name) => personNamed(ledger.people(), name),
    bests: (person, contests) => store.bests(person, contests),
    recordRun: (person, contest) => store.bestGame(person, contest),
  };
}
