<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Gavel from '@lucide/svelte/icons/gavel';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import ShoppingBag from '@lucide/svelte/icons/shopping-bag';
  import X from '@lucide/svelte/icons/x';
  import type { Scrabble } from '../../../shared/scrabble/game.ts';
  import { rich, t, tc } from '../../locale/messages.ts';
  import Sentence from '../../locale/Sentence.svelte';
  import AddWord from '../../table/AddWord.svelte';
  import type { TableClient } from '../../table/client.svelte.ts';
  import HintButton from '../../table/HintButton.svelte';
  import { describeHint } from '../../table/hints.ts';
  import Button from '../../ui/Button.svelte';
  import { describeRefusal } from '../../ui/refusals.ts';
  import { formatMultiplier } from '../common/handicap.ts';
  import { arithmetic, describeAdvice, headline, pointOutAdvice } from '../common/wording.ts';
  import { whyWaiting } from './consequences.ts';
  import type { DraftEditor } from './draft-editor.svelte.ts';
  import LastPlay from './LastPlay.svelte';
  import type { TurnActions } from './turn.svelte.ts';
  import type { VisibleSeat } from './visible-seat.svelte.ts';

  interface Props {
    client: TableClient<Scrabble>;
    visible: VisibleSeat;
    turn: TurnActions;
    editor: DraftEditor;
    onopenpanel: () => void;
  }

  const { client, visible, turn, editor, onopenpanel }: Props = $props();
  const { game, table, nameOf } = $derived(client);
  const { preview: draft, missingWords } = $derived(turn);
  const { bagSize } = $derived(game);
  const hint = $derived(visible.seat === null || table.pause ? null : table.hint);
  const hinted = $derived(hint?.status === 'found' && hint.advice.kind === 'play' ? hint.advice.tiles : undefined);
  const waiting = $derived(whyWaiting(client));
  let buttonsWidth = $state(0);
</script>

<div class="bar" style:--buttons="{buttonsWidth}px">
  <div
    class={['one-row buttons', { crowded: missingWords.length > 0 && turn.mayChallenge }]}
    bind:offsetWidth={buttonsWidth}
  >
    {#if visible.seat !== null}
      {#if missingWords.length > 0}
        <AddWord {client} words={missingWords} />
      {/if}
      {#if turn.mayChallenge}
        <Button look="tool" icon={Gavel} onclick={() => turn.challenge()}>{t('Challenge')}</Button>
      {/if}
      {#if turn.mayTakeHint}
        <HintButton {hint} onask={(step) => turn.hint(step)} onlay={hinted && (() => editor.layOut(hinted))} />
      {/if}
      {#if visible.isShared && !game.toAct.includes(visible.seat)}
        <Button onclick={() => visible.show(null)}>{t('Hide')}</Button>
      {/if}
    {/if}
    <button
      class="bag"
      aria-label={t('{bagSize} in the bag. Show moves and unseen tiles', { bagSize })}
      onclick={onopenpanel}
    >
      {#snippet count()}<strong class="one-row"><ShoppingBag size={15} /> {bagSize}</strong>{/snippet}
      <Sentence parts={rich('{count} in bag', { count })} />
    </button>
  </div>
  <!-- Not a live region: `announceGame` reads all of this out, a piece at a time. -->
  <div class="words" role="status" aria-live="off" aria-label={t('State of play')}>
    <div class="one-row head">
      <h1 class={hint ? 'sr-only' : ['clip', { yours: visible.isToAct }]}>
        {headline(game, visible.isShared ? null : visible.seat, nameOf)}
      </h1>
      {#if hint}
        <p class="hint" aria-hidden="true"><Lightbulb size="1.1em" /> {describeHint(hint, pointOutAdvice)}</p>
        <!-- Those who cannot see where the board points are given the square's name. -->
        <span class="sr-only">{describeHint(hint, describeAdvice)}</span>
      {/if}
    </div>
    <p class={['line', { 'under-hint': hint }]}>
      {#if missingWords.length > 0}
        <strong class="bad">
          <X size="1.1em" strokeWidth={3.5} />{describeRefusal({ code: 'not-words', words: missingWords })}
        </strong>
      {/if}
      {#if typeof draft === 'object'}
        {#each draft.words as word, index (index)}
          {const good = $derived(turn.words[index]?.good)}
          {#if good !== false}
            <span class="sum">
              <strong class={{ good }}>
                {#if good}<Check
                    size="1.1em"
                    strokeWidth={3.5}
                    role="img"
                    aria-label={tc('word', 'Good')}
                  />{/if}{word.faces.join('')}
                {word.score}
              </strong>
              <span class={['working', { alone: draft.words.length === 1 }]}>= {arithmetic(word)}</span>
            </span>
          {/if}
        {/each}
        {#if missingWords.length === 0}
          {#if draft.bonus > 0}
            <span class="sum">
              <strong>{t('All seven {bonus}', { bonus: draft.bonus })}</strong>
            </span>
          {/if}
          {#if draft.multiplied}<strong>{formatMultiplier(draft.multiplied.by)}</strong>{/if}
        {/if}
      {:else if draft ?? waiting}
        {draft ?? waiting}
      {:else}
        <LastPlay {client} />
      {/if}
    </p>
  </div>
</div>

<style>
  /* A fixed height, so that the board never shifts under a finger. */
  .bar {
    --beside: var(--buttons);
    --lines: 2;
    position: relative;
    /* Above the glow of the rack. */
    z-index: 1;
    padding: 0 0.25rem;
  }
  .words {
    height: calc(1.4em + var(--lines) * 0.98em);
    overflow: clip;
  }
  /* A float, so that the line beneath the heading takes the whole width wherever it clears the buttons. */
  .buttons {
    float: right;
    gap: 0.4rem;
    padding-left: 0.3rem;
  }
  .buttons > :global(.tool) {
    flex: none;
    padding-inline: 0.35rem;
  }
  h1 {
    font-size: 1.1em;
    font-weight: 900;
  }
  .yours {
    color: var(--accent-ink);
  }
  p {
    font-size: 0.85em;
    line-height: 1.15;
  }
  p :global(svg) {
    margin-right: 0.1em;
    vertical-align: -0.2em;
  }
  .hint {
    font-weight: 800;
  }
  .line {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines);
    line-clamp: var(--lines);
  }
  .under-hint {
    --lines: var(--lines-under-hint, 1);
  }
  /* Only the icon is coloured, since neither colour is dark enough for text on wood. */
  .good :global(svg) {
    color: var(--good);
  }
  .bad :global(svg) {
    color: var(--bad);
  }
  .sum,
  .bad {
    margin-right: 0.6em;
  }
  .sum > * {
    white-space: nowrap;
  }
  .bag {
    display: grid;
    flex: none;
    place-content: center;
    min-width: 3.1rem;
    min-height: var(--target);
    border-radius: 12px;
    background: color-mix(in srgb, var(--paper) 60%, transparent);
    font-size: 0.72rem;
    line-height: 1.1;
  }
  .bag strong {
    justify-content: center;
    gap: 0.15rem;
    font-size: 1.05rem;
  }
  @media (max-width: 599px), (max-height: 500px) {
    .working:not(.alone) {
      display: none;
    }
    /* Whatever the size of the letters, since the words need the room more. */
    .bar {
      padding: 0 2px;
    }
    .buttons {
      gap: 3px;
    }
    .buttons > :global(.tool) {
      padding-inline: 4px;
      font-size: 11px;
    }
    .bag {
      min-width: var(--target);
    }
    .crowded .bag {
      display: none;
    }
  }
  @media (max-width: 374px), (max-width: 699px) and (max-height: 500px) {
    .bar {
      --lines: 3;
      --lines-under-hint: 2;
    }
    p {
      font-size: 0.78em;
    }
  }
  @media (orientation: portrait) and (min-height: calc(100vw + 19rem)),
    (orientation: landscape) and (min-height: 380px) {
    .bar {
      --beside: 0px;
      --lines: 2;
      --lines-under-hint: 2;
    }
    .words {
      height: calc(3rem + var(--lines) * 1.1em);
    }
    .head {
      height: 3rem;
    }
    h1 {
      font-size: 1.5em;
    }
    .line {
      font-size: 0.95em;
    }
  }
  @media (orientation: landscape) and (min-height: 501px) {
    .bar {
      font-size: 1.15rem;
      --lines: 3;
    }
    .yours {
      padding: 0.1em 0.55em;
      border-radius: 0.5em;
      background: var(--marker);
      box-shadow: 0 0.1em 0 var(--tile-edge);
      color: var(--tile-ink);
    }
  }
</style>
