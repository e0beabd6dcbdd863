<script lang="ts">
  import ImageDown from '@lucide/svelte/icons/image-down';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { Snippet } from 'svelte';
  import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
  import type { FinalGrid, InspectedWord, Outcome } from '../../../shared/bananagrams/schemas.ts';
  import { isRace } from '../../../shared/bananagrams/setup.ts';
  import { itemAt, sum } from '../../../shared/base/lists.ts';
  import { savePicture } from '../../board/picture.ts';
  import { allWords } from '../../board/words.ts';
  import type { TableClient } from '../../table/client.svelte.ts';
  import { autofocus } from '../../ui/accessibility.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import { counted, listed } from '../../ui/format.ts';
  import CardGrid from '../common/CardGrid.svelte';
  import GridPicture from '../common/GridPicture.svelte';
  import WordVerdicts from '../common/WordVerdicts.svelte';
  import { describeOutcome } from './outcome.ts';
  import Rounds from './Rounds.svelte';

  interface Props {
    client: TableClient<Bananagrams>;
    result: Outcome;
    fill?: boolean;
    children?: Snippet;
  }

  const { client, result, fill = false, children }: Props = $props();
  const { game, table, nameOf } = $derived(client);
  const { title, text } = $derived(describeOutcome(game, result, nameOf, table.votedWords));
  const rankOf = ({ seat }: FinalGrid): number =>
    result.standings.find((standing) => standing.seat === seat)?.rank ?? 0;
  const isCrowded = $derived(fill && result.grids.length > 3);
  const spelled = (words: readonly { text: string }[]): string => words.map(({ text }) => text).join(', ');
  const OUT = { rotten: 'rotten banana', left: 'left', removed: 'removed' };

  function verdictsOn({ grid, bad }: FinalGrid): Pick<InspectedWord, 'text' | 'verdict'>[] {
    return allWords(grid).map((text) => ({ text, verdict: bad.some((word) => word.text === text) ? 'bad' : 'good' }));
  }

  function noteOn({ seat, unplaced, wordCount }: FinalGrid): string {
    const out = seat !== null && isRace(game.rules.way) ? game.players[seat]?.out : null;
    const note = out ? OUT[out] : unplaced > 0 ? `${unplaced} unplaced` : counted(wordCount, 'word');
    const hints = seat === null ? sum(game.hintsTaken) : itemAt(game.hintsTaken, seat);
    return hints > 0 ? `${note}, ${counted(hints, 'hint')}` : note;
  }

  function save(final: FinalGrid, name: string): void {
    savePicture(`bananagrams-${table.id}.png`, { tiles: final.grid, caption: `${name}: ${noteOn(final)}` });
  }
</script>

<section class={{ fill }} aria-label="Result">
  <header class="row">
    <div>
      <h1 tabindex="-1" {@attach autofocus}>{title}</h1>
      <p>{text}</p>
    </div>
    <div class="row actions">{@render children?.()}</div>
  </header>
  {#if game.rules.way === 'solitaire'}<Rounds {client} />{/if}
  <CardGrid items={result.grids.toSorted((a, b) => rankOf(a) - rankOf(b))} {fill}>
    {#snippet card(final)}
      {const player = $derived(final.seat === null ? undefined : table.seats[final.seat])}
      {const inspection = $derived(game.inspections.find(({ seat }) => seat === final.seat))}
      <h2 class="one-row">
        {#if player}<Avatar {...player} />{/if}
        <span class="clip">{player?.name ?? listed(table.seats.map(({ name }) => name))}</span>
        {#if isRace(game.rules.way) && rankOf(final) === 1}<Trophy size="1.2em" aria-label="Winner" />{/if}
        {#if !isCrowded}<span class="note soft">{noteOn(final)}</span>{/if}
      </h2>
      <GridPicture grid={final.grid} bad={final.bad} starred={final.longest.slice(0, 1)} />
      <p>
        {#if isCrowded}
          <strong>{final.longest[0]?.text}</strong> <span class="soft">{noteOn(final)}</span>
        {:else}
          {#if final.longest.length > 0}Longest: <strong>{spelled(final.longest)}</strong>{/if}
          {#if final.bad.length > 0}<span class="bad">Not in the list: {spelled(final.bad)}</span>{/if}
        {/if}
      </p>
      {#if !fill && final.grid.length > 0}
        <Button look="quiet" icon={ImageDown} onclick={() => save(final, player?.name ?? title)}>
          Save as a picture
        </Button>
      {/if}
      {#if final.grid.length > 1 && !fill}
        <details>
          <summary>{inspection ? 'The inspection' : 'The words'}</summary>
          <WordVerdicts words={inspection?.words ?? verdictsOn(final)} />
        </details>
      {/if}
    {/snippet}
  </CardGrid>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.7em;
  }
  .fill {
    height: 100%;
  }
  header {
    justify-content: space-between;
    gap: 0.6em;
  }
  @media (max-width: 599px) {
    .actions,
    .actions > :global(*) {
      flex: 1 1 auto;
    }
  }
  h1 {
    font-size: 2em;
    font-weight: 900;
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
