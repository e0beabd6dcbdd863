<script lang="ts">
  import { itemAt } from '../../../shared/base/lists.ts';
  import type { Seat } from '../../../shared/core/game.ts';
  import { forfeiterOf } from '../../../shared/scrabble/ending.ts';
  import type { GameEnded } from '../../../shared/scrabble/model.ts';
  import Ending from '../../ending/Ending.svelte';
  import { t } from '../../locale/messages.ts';
  import { describeWinners } from '../../table/seats.ts';
  import type { ScrabbleClient } from '../common/client.ts';
  import FairGame from '../common/FairGame.svelte';
  import { describeHandicap } from '../common/handicap.ts';
  import { distinctionOf } from './distinctions.ts';
  import { describeResult } from './wording.ts';

  interface Props {
    client: ScrabbleClient;
    result: GameEnded;
    isNews: boolean;
    level?: 1 | 2;
    isBrief?: boolean;
  }

  const { client, result, isNews, level = 1, isBrief = false }: Props = $props();
  const { game, table, nameOf } = $derived(client);
  const forfeiter = $derived(forfeiterOf(result.ending));
  const isAlone = $derived(table.seats.length === 1);

  function noteOn(seat: Seat): string {
    if (seat === forfeiter) return t('out of time');
    return game.resigned.includes(seat) ? t('resigned') : describeHandicap(itemAt(game.setup.seats, seat));
  }
</script>

<Ending
  {client}
  {isNews}
  {level}
  {isBrief}
  title={describeWinners(result.standings, nameOf)}
  text={describeResult(game, result, nameOf)}
  spelt={isAlone ? nameOf(0) : undefined}
  finishers={result.standings.map(({ seat, rank }) => ({
    seat,
    isWinner: rank === 1 && !isAlone,
    score: itemAt(result.tallies, seat).total,
    note: noteOn(seat),
    distinction: distinctionOf(game, result, seat, itemAt(table.seats, seat)),
  }))}
>
  <FairGame setup={game.setup} seats={table.seats} />
</Ending>
