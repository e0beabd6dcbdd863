<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import StickyNote from '@lucide/svelte/icons/sticky-note';
  import { tick } from 'svelte';
  import { pointsOf } from '../../../shared/scrabble/score.ts';
  import type { SheetLine } from '../../../shared/scrabble/scorekeeper/schemas.ts';
  import { t } from '../../locale/messages.ts';
  import { mainWord } from '../../scrabble/common/wording.ts';
  import { container } from '../../ui/container.ts';
  import { formatPoints, formatSigned } from '../../ui/format.ts';
  import type { TurnEntry } from '../sheet/turn-entry.svelte.ts';
  import type { WayProps } from '../sheet/way.svelte.ts';
  import { rowsOf } from './columns.ts';
  import Totals from './Totals.svelte';

  /** The score pad. It scales with the font size, and with a `turnEntry` its scores can be tapped. */
  const { client, turnEntry }: { client: WayProps['client']; turnEntry?: TurnEntry } = $props();
  const { game, table, nameOf } = $derived(client);
  const rows = $derived(rowsOf({ ...game, toEnter: turnEntry?.correction === null ? turnEntry.player : game.toEnter }));
  const correction = $derived(turnEntry?.correction);
  const version = $derived(game.turn);
  let page: HTMLElement | undefined = $state();
  let height = $state(0);

  const WORDS = { passed: t('pass'), exchanged: t('swap'), 'turn-lost': t('lost'), resigned: t('out') };
  const ADJUSTMENTS = [
    ['leftovers', t('tiles left')],
    ['overtime', t('overtime')],
  ] as const;

  function writtenAs(turn: SheetLine): string {
    if (turn.type === 'adjusted') return formatSigned(turn.points);
    if (!('verdict' in turn)) return WORDS[turn.type];
    if (turn.verdict?.good !== false) return formatPoints(pointsOf(turn));
    return formatPoints(turn.type === 'played' ? turn.score.total : turn.points);
  }

  function remarkOn(turn: SheetLine): string {
    if (!('verdict' in turn)) return '';
    if (turn.verdict) return turn.verdict.overruled ? t('overruled') : turn.verdict.good ? t('valid') : t('not valid');
    return turn.type === 'played' ? mainWord(turn) : '';
  }

  function insert(line: number, seat: number): void {
    turnEntry?.correct('insert', line);
    turnEntry?.giveTo(seat);
  }

  // The chosen turn stays in sight, and otherwise the latest.
  $effect(() => {
    void [version, correction, height];
    void tick().then(() => {
      const chosen = page?.querySelector('[aria-pressed="true"].over');
      if (chosen) chosen.scrollIntoView({ block: 'nearest' });
      else page?.scrollTo(0, page.scrollHeight);
    });
  });
</script>

<div class="pad card" style:--players={table.seats.length} {@attach container}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="page" role="region" aria-label={t('Score pad')} tabindex="0" bind:this={page} bind:clientHeight={height}>
    <Totals {client} {turnEntry} />
    <div class="ruled">
      <table aria-label={t('Each turn, and the total after it')}>
        <thead class="sr-only">
          <tr>
            {#each table.seats as { name }, seat (seat)}<th scope="col">{name}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each rows as row, round (round)}
            <tr>
              {#each row as { written, missingAt, isNext }, seat (seat)}
                <td>
                  {#each written as { line, turn, total } (line)}
                    {const isChosen = $derived(correction?.line === line)}
                    <div class={['turn', isChosen && correction?.type, { remarked: remarkOn(turn) }]}>
                      <span class="points">
                        <strong
                          class={{
                            word: turn.type in WORDS,
                            struck: 'verdict' in turn && turn.verdict?.good === false,
                          }}
                        >
                          {writtenAs(turn)}
                        </strong>
                        {#if remarkOn(turn)}<small class="clip">{remarkOn(turn)}</small>{/if}
                      </span>
                      {#if turn.notes?.length}<StickyNote size="0.8em" role="img" aria-label={t('Has a note')} />{/if}
                      <span class="total"><span class="sr-only">{t('total')}</span> {formatPoints(total)}</span>
                      {#if turnEntry}
                        <button
                          class="over"
                          aria-label={t('Turn {number}', { number: line + 1 })}
                          aria-pressed={isChosen}
                          onclick={() => turnEntry.correct('edit', line)}
                        ></button>
                      {/if}
                    </div>
                  {/each}
                  {#if isNext && !correction}
                    <div class="blank next"><Pencil size="1.1em" role="img" aria-label={t('Next')} /></div>
                  {:else if missingAt !== undefined && turnEntry}
                    <button
                      class="blank"
                      aria-label={t('Insert {name}’s turn', { name: nameOf(seat) })}
                      onclick={() => insert(missingAt, seat)}
                    >
                      <Plus size="1.1em" />
                    </button>
                  {/if}
                </td>
              {/each}
            </tr>
          {/each}
          {#each ADJUSTMENTS as [part, title] (part)}
            {#if game.result?.tallies.some((tally) => tally[part] !== 0)}
              <tr>
                {#each game.result.tallies as tally, seat (seat)}
                  <td>
                    <div class="turn remarked">
                      <span class="points"><strong>{formatSigned(tally[part])}</strong> <small>{title}</small></span>
                      <span class="total">
                        <span class="sr-only">{t('total')}</span>
                        {formatPoints(part === 'overtime' ? tally.total : tally.before + tally.leftovers)}
                      </span>
                    </div>
                  </td>
                {/each}
              </tr>
            {/if}
          {/each}
        </tbody>
      </table>
    </div>
  </div>
</div>

<style>
  /* A gummed binding at the top, and the edges of the leaves beneath. */
  .pad {
    --row: var(--pad-row, 2.75em);
    --ruling: #3a7a9e4d;
    height: calc(100% - 0.3em);
    border-top: 0.55em solid #8c3018;
    border-radius: 0.4em 0.4em 0.6em 0.6em;
    overflow: hidden;
    box-shadow:
      0 0.12em 0 var(--line),
      0 0.24em 0 var(--paper),
      0 0.32em 0 var(--line),
      var(--shadow);
    contain: layout;
  }
  .page {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden auto;
    outline-offset: -3px;
    overscroll-behavior: contain;
    scroll-padding-top: 4.6em;
    scrollbar-width: thin;
    touch-action: pan-y;
  }
  .ruled {
    flex: 1 0 auto;
    background:
      linear-gradient(to right, var(--line-strong) 1px, #0000 0) -1px 0 / calc(100% / var(--players) + 0.3px) 100%,
      linear-gradient(to top, var(--ruling) 1px, #0000 0) 0 0 / 100% var(--row);
  }
  table {
    width: 100%;
    table-layout: fixed;
  }
  td {
    width: calc(100% / var(--players));
    padding: 0;
    vertical-align: top;
  }
  .turn,
  .blank {
    position: relative;
    display: flex;
    align-items: center;
    width: 100%;
    height: var(--row);
    padding: 0 max(7 * var(--cqw) / var(--players), 50 * var(--cqw) / var(--players) - 3em);
    line-height: 1;
  }
  .points {
    display: grid;
    flex: 1;
    min-width: 0;
  }
  strong {
    font-size: min(1.45em, 23 * var(--cqw) / var(--players));
    line-height: 1.05;
  }
  .word {
    font-size: min(1em, 20 * var(--cqw) / var(--players));
    font-style: italic;
    font-weight: 600;
  }
  .struck {
    text-decoration: line-through;
  }
  small {
    color: var(--ink-soft);
    font-size: 0.7em;
    line-height: 1.15;
    white-space: nowrap;
  }
  small.clip {
    width: min(84 * var(--cqw) / var(--players), 9em);
  }
  .remarked .total {
    margin-bottom: 0.8em;
  }
  .total {
    margin-left: 0.2em;
    color: var(--ink-soft);
    font-size: min(1em, 16.5 * var(--cqw) / var(--players));
  }
  .blank {
    justify-content: center;
    color: var(--ink-soft);
  }
  .next {
    justify-content: start;
    color: var(--accent-ink);
  }
  .over {
    position: absolute;
    inset: 0;
    border-radius: 0.5em;
    outline-offset: -3px;
  }
  .edit .over,
  .remove .over {
    box-shadow: inset 0 0 0 2px var(--accent-ink);
  }
  .remove strong {
    text-decoration: line-through;
  }
  /* The new turn goes in here, before this one. */
  .insert .over {
    border-radius: 0;
    border-top: 3px dashed var(--accent-ink);
    border-left: 3px dashed var(--accent-ink);
  }
  @media (hover: hover) {
    button:hover {
      background: #8882;
    }
  }
</style>
