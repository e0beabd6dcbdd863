<script lang="ts">
  import Calculator from '@lucide/svelte/icons/calculator';
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { GameEnded } from '../../../shared/scrabble/model.ts';
  import { useHost } from '../../link/host-client.svelte.ts';
  import { t } from '../../locale/messages.ts';
  import NextGame from '../../table/NextGame.svelte';
  import { describeWinners } from '../../table/seats.ts';
  import Tonight from '../../table/Tonight.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { ignoreEarlyPresses } from '../../ui/second-press.ts';
  import ButtonRow from '../common/ButtonRow.svelte';
  import { scoreToBeat, type ScoreToBeat, type ScrabbleClient } from '../common/client.ts';
  import ExportButtons from './ExportButtons.svelte';
  import ScrabbleEnding from './ScrabbleEnding.svelte';
  import Sums from './Sums.svelte';

  interface Props {
    client: ScrabbleClient;
    result: GameEnded;
    isNews: boolean;
    onreview: (() => void) | undefined;
    onclose: () => void;
  }

  const { client, result, isNews, onreview, onclose }: Props = $props();
  const { game, table, nameOf } = $derived(client);
  const toBeat = $derived(scoreToBeat(client));
  const host = useHost();
  let showsSums = $state(false);

  function describeBest(score: number, { best, assisted }: ScoreToBeat): string {
    if (best === undefined)
      return assisted
        ? t('The best assisted score so far, and the one to beat.')
        : t('The best score so far, and the one to beat.');
    if (score > best)
      return assisted
        ? t('A new best assisted score, up from {best}!', { best })
        : t('A new best score, up from {best}!', { best });
    if (score === best) return assisted ? t('That equals the best assisted score.') : t('That equals the best score.');
    return assisted
      ? t('The best assisted score is still {best}.', { best })
      : t('The best score is still {best}.', { best });
  }
</script>

<Dialog title={describeWinners(result.standings, nameOf)} aside {onclose}>
  {#snippet banner()}
    <div {@attach isNews && ignoreEarlyPresses}>
      <ScrabbleEnding {client} {result} {isNews} level={2} isBrief={showsSums} />
    </div>
  {/snippet}
  {#if toBeat && game.resigned.length === 0}
    {const score = $derived(game.scores[0] ?? 0)}
    {const isRecord = $derived(score > (toBeat.best ?? -Infinity))}
    <p class={['one-row', { record: isRecord }]}>
      {#if isRecord}<Trophy size="1.2em" />{/if}{describeBest(score, toBeat)}
    </p>
  {/if}
  <div class="more">
    <ButtonRow>
      <Button icon={Calculator} pressed={showsSums} onclick={() => (showsSums = !showsSums)}>{t('The sums')}</Button>
      {#if onreview}<Button icon={ChartLine} onclick={onreview}>{t('Review the game')}</Button>{/if}
    </ButtonRow>
  </div>
  {#if showsSums}
    <div {@attach (sums) => sums.scrollIntoView({ block: 'nearest' })}>
      <Sums {game} {result} seats={table.seats} />
    </div>
  {/if}
  <div class="small tally"><Tonight tally={host.view?.house.tonight} /></div>
  <ExportButtons {client} small />
  {#snippet actions()}<NextGame {client} />{/snippet}
</Dialog>

<style>
  .record {
    gap: 0.4em;
    color: var(--good);
    font-weight: 800;
  }
  /* Without their icons both fit in a row, and neither is scrolled out of sight. */
  @media (max-width: 359px) {
    .more :global(svg) {
      display: none;
    }
  }
  .tally {
    display: contents;
  }
</style>
