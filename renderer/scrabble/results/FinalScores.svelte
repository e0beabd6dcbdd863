<script lang="ts">
  import { itemAt } from '../../../shared/base/lists.ts';
  import type { SeatSummary } from '../../../shared/protocol/views.ts';
  import type { GameEnded } from '../../../shared/scrabble/model.ts';
  import type { View } from '../../../shared/scrabble/schemas.ts';
  import FairGame from '../common/FairGame.svelte';
  import Sums from './Sums.svelte';
  import { describeResult } from './wording.ts';

  /** How a game ended, with no show. */
  const { game, result, seats }: { game: View; result: GameEnded; seats: readonly SeatSummary[] } = $props();
</script>

<p class="soft">{describeResult(game, result, (seat) => itemAt(seats, seat).name)}</p>
<Sums {game} {result} {seats} />
<FairGame setup={game.setup} {seats} />
