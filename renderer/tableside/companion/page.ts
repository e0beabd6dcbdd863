import { planOf } from '../../../shared/bananagrams/companion/plan.ts';
import type { Companion } from '../../../shared/bananagrams/companion/types.ts';
import type { GamePage } from '../../table/game-page.ts';
import { wordRefusal } from '../../ui/refusal-wording.ts';
import Display from './Display.svelte';
import Options from './Options.svelte';
import Screen from './Screen.svelte';
import SeatOptions from './SeatOptions.svelte';

export const companionPage: GamePage<Companion> = {
  Options,
  SeatOptions,
  Screen,
  Display,
  whyNotStart: ({ options, seats }) => {
    const plan = planOf(
      options,
      seats.map((seat) => seat.options),
    );
    return plan.ok ? undefined : wordRefusal(plan.refusal);
  },
  wordProposal: ({ type }) => (type === 'finish' ? 'finish the evening' : 'go on'),
};
