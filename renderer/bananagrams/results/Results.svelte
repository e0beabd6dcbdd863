<script lang="ts">
  import ImageDown from '@lucide/svelte/icons/image-down';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { untrack, type Snippet } from 'svelte';
  import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
  import type { FinalGrid, InspectedWord, Outcome } from '../../../shared/bananagrams/schemas.ts';
  import { isRace } from '../../../shared/bananagrams/setup.ts';
  import { itemAt } from '../../../shared/base/lists.ts';
  import type { TallyLine } from '../../../shared/protocol/views.ts';
  import { savePicture } from '../../board/picture.ts';
  import { allWords } from '../../board/words.ts';
  import Ending from '../../ending/Ending.svelte';
  import { LastLook } from '../../ending/last-look.svelte.ts';
  import ShrinkToFit from '../../ending/ShrinkToFit.svelte';
  import { plural, t, tc } from '../../locale/messages.ts';
  import type { TableClient } from '../../table/client.svelte.ts';
  import Tonight from '../../table/Tonight.svelte';
  import { autofocus } from '../../ui/accessibility.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import { listed } from '../../ui/format.ts';
  import { ignoreEarlyPresses } from '../../ui/second-press.ts';
  import { CALLS } from '../common/Burst.svelte';
  import CardGrid from '../common/CardGrid.svelte';
  import GridPicture from '../common/GridPicture.svelte';
  import { countWords } from '../common/wording.ts';
  import WordVerdicts from '../common/WordVerdicts.svelte';
  import { distinctionOf } from './distinctions.ts';
  import { describeOutcome } from './outcome.ts';
  import Rounds from './Rounds.svelte';

  interface Props {
    client: TableClient<Bananagrams>;
    result: Outcome;
    fill?: boolean;
    /** The game has just ended. */
    isNews?: boolean;
    /** The evening so far. */
    tally?: readonly TallyLine[] | undefined;
    children?: Snippet;
  }

  const { client, result, fill = false, isNews = false, tally, children }: Props = $props();
  const { game, table, nameOf } = $derived(client);
  const { title, text } = $derived(describeOutcome(game, result, nameOf, table.votedWords));
  const rankOf = ({ seat }: FinalGrid): number =>
    result.standings.find((standing) => standing.seat === seat)?.rank ?? 0;
  const isCrowded = $derived(fill && result.grids.length > 1);
  const spelled = (words: readonly { text: string }[]): string => words.map(({ text }) => text).join(', ');
  const OUT = { rotten: t('rotten banana'), left: tc('has left the game', 'left'), removed: t('removed') };

  const grids = $derived(result.grids.toSorted((a, b) => rankOf(a) - rankOf(b)));
  const { way } = $derived(game.rules);
  /** Alone or all on one side, the game is won by laying every tile. */
  const isWon = $derived(
    way === 'solitaire' ? game.rounds.some(({ finished }) => finished) : result.ending === 'finished',
  );

  const lastLook = new LastLook();
  lastLook.isOn = untrack(() => isNews && !fill && itemAt(grids, 0).grid.length > 0);

  function whyOut(seat: number | null): string | undefined {
    const out = seat !== null && isRace(way) ? game.players[seat]?.out : null;
    return out ? OUT[out] : undefined;
  }

  function verdictsOn({ grid, bad }: FinalGrid): Pick<InspectedWord, 'text' | 'verdict'>[] {
    return allWords(grid).map((text) => ({ text, verdict: bad.some((word) => word.text === text) ? 'bad' : 'good' }));
  }

  function noteOn({ seat, unplaced, wordCount }: FinalGrid): string {
    return (
      whyOut(seat) ?? (unplaced > 0 ? plural(unplaced, '{count} unplaced', '{count} unplaced') : countWords(wordCount))
    );
  }

  function save(final: FinalGrid, name: string): void {
    savePicture(`bananagrams-${table.id}.png`, {
      tiles: final.grid,
      caption: t('{name}: {result}', { name, result: noteOn(final) }),
    });
  }
</script>

{#snippet ending()}
  <Ending
    {client}
    {title}
    {text}
    {isNews}
    spelt={isRace(way) || !isWon ? undefined : CALLS.bananas}
    finishers={result.standings.map(({ seat, rank }) => ({
      seat,
      isWinner: isRace(way) ? rank === 1 : isWon,
      note: whyOut(seat),
      distinction: distinctionOf(game, result, seat, itemAt(table.seats, seat)),
    }))}
  />
  {#if children}<div class="row actions">{@render children()}</div>{/if}
  <Tonight {tally} />
{/snippet}

{#if lastLook.isOn}
  {const { grid, bad, longest } = $derived(itemAt(grids, 0))}
  <div class="banana last-look"><GridPicture {grid} {bad} starred={longest.slice(0, 1)} /></div>
{:else}
  <section class={['banana', { fill }]} aria-label={t('Result')} tabindex="-1" {@attach autofocus}>
    <header class="stack" {@attach isNews && ignoreEarlyPresses}>
      {#if fill}<ShrinkToFit>{@render ending()}</ShrinkToFit>{:else}{@render ending()}{/if}
    </header>
    <div class="grids">
      {#if way === 'solitaire'}<Rounds {client} />{/if}
      <CardGrid items={grids} {fill} columns={Math.ceil(Math.sqrt(grids.length))}>
        {#snippet card(final)}
          {const player = $derived(final.seat === null ? undefined : table.seats[final.seat])}
          {const inspection = $derived(game.inspections.find(({ seat }) => seat === final.seat))}
          <h2 class="one-row">
            {#if player}<Avatar {...player} />{/if}
            <span class="clip">{player?.name ?? listed(table.seats.map(({ name }) => name))}</span>
            {#if isRace(way) && rankOf(final) === 1}<Trophy size="1.2em" aria-label={t('Winner')} />{/if}
            {#if !isCrowded}<span class="note soft">{noteOn(final)}</span>{/if}
          </h2>
          <GridPicture grid={final.grid} bad={final.bad} starred={final.longest.slice(0, 1)} />
          <p>
            {#if isCrowded}
              <strong>{final.longest[0]?.text}</strong> <span class="soft">{noteOn(final)}</span>
            {:else}
              {#if final.longest.length > 0}{t('Longest:')} <strong>{spelled(final.longest)}</strong>{/if}
              {#if final.bad.length > 0}<span class="bad">
                  {t('Not in the list: {words}', { words: spelled(final.bad) })}
                </span>{/if}
            {/if}
          </p>
          {#if !fill && final.grid.length > 0}
            <Button look="quiet" icon={ImageDown} onclick={() => save(final, player?.name ?? title)}>
              {t('Save as a picture')}
            </Button>
          {/if}
          {#if final.grid.length > 1 && !fill}
            <details>
              <summary>{inspection ? t('The inspection') : t('The words')}</summary>
              <WordVerdicts words={inspection?.words ?? verdictsOn(final)} />
            </details>
          {/if}
        {/snippet}
      </CardGrid>
    </div>
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.9em;
  }
  .grids {
    display: flex;
    flex-direction: column;
    gap: 0.7em;
    min-height: 0;
  }
  .last-look {
    height: calc(100dvh - 4rem);
  }
  .actions > :global(*) {
    flex: 1 1 auto;
  }
  @media (orientation: landscape) and (min-width: 660px) {
    section {
      grid-template-columns: minmax(0, min(24em, 45%)) minmax(0, 1fr);
    }
    section:not(.fill) {
      align-content: center;
      min-height: calc(100dvh - 4rem);
    }
  }
  .fill {
    grid-template-rows: minmax(0, 1fr);
    height: 100%;
  }
  .fill header {
    grid-template-rows: minmax(0, 1fr);
  }
  h2 {
    gap: 0.4em;
    font-size: 1em;
  }
  .note {
    margin-left: auto;
    font-weight: 600;
    white-space: nowrap;
  }
  .bad {
    color: var(--bad);
    display: block;
  }
</style>
