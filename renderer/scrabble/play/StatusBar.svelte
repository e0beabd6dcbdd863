<script lang="ts">
  import Gavel from '@lucide/svelte/icons/gavel';
  import ShoppingBag from '@lucide/svelte/icons/shopping-bag';
  import type { Scrabble } from '../../../shared/scrabble/game.ts';
  import AddWord from '../../table/AddWord.svelte';
  import type { TableClient } from '../../table/client.svelte.ts';
  import HintButton from '../../table/HintButton.svelte';
  import { describeHint } from '../../table/hints.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { describeRefusal } from '../../ui/refusals.ts';
  import { arithmetic, describeAdvice, headline, latestNews } from '../common/wording.ts';
  import type { DraftEditor } from './draft-editor.svelte.ts';
  import type { TurnActions, VisibleSeat } from './turn.svelte.ts';

  interface Props {
    client: TableClient<Scrabble>;
    visible: VisibleSeat;
    turn: TurnActions;
    editor: DraftEditor;
    onopenpanel: () => void;
  }

  const { client, visible, turn, editor, onopenpanel }: Props = $props();
  const { game, table, nameOf } = $derived(client);
  const { preview: draft } = $derived(turn);
  const { bagSize } = $derived(game);
  const hint = $derived(visible.seat === null || table.pause ? null : table.hint);
  const hinted = $derived(hint?.status === 'found' && hint.advice.kind === 'play' ? hint.advice.tiles : undefined);
</script>

<div class="one-row status">
  <!-- Not a live region: `announceGame` reads all of this out, a piece at a time. -->
  <div class="grow" role="status" aria-live="off" aria-label="State of play">
    <h1 class="clip">{headline(game, visible.isShared ? null : visible.seat, nameOf)}</h1>
    <p>
      {#if turn.missingWords.length > 0}
        {describeRefusal({ code: 'not-words', words: turn.missingWords })}
      {:else if typeof draft === 'object'}
        {#each draft.words as word, index (index)}
          <span class="sum">
            <strong>{word.faces.join('')} {word.score}</strong>
            <span class={['working', { alone: draft.words.length === 1 }]}>= {arithmetic(word)}</span>
          </span>
        {/each}
        {#if draft.bonus > 0}<span class="sum"><strong>All seven {draft.bonus}</strong></span>{/if}
      {:else}
        {draft ?? describeHint(hint, describeAdvice) ?? latestNews(game, nameOf)}
      {/if}
    </p>
  </div>
  {#if visible.seat !== null}
    <!-- A phone has no room for all three beside the words. -->
    {#if turn.missingWords.length > 0}
      <AddWord {client} words={turn.missingWords} />
    {:else}
      {#if turn.mayTakeHint}
        <HintButton {hint} onask={(step) => turn.hint(step)} onlay={hinted && (() => editor.layOut(hinted))} />
      {/if}
      {#if turn.mayChallenge}<Button look="tool" icon={Gavel} onclick={() => turn.challenge()}>Challenge</Button>{/if}
    {/if}
    {#if visible.isShared && !game.toAct.includes(visible.seat)}
      <Button onclick={() => visible.show(null)}>Hide</Button>
    {/if}
  {/if}
  <button class="bag" aria-label="{bagSize} in the bag. Show moves and unseen tiles" onclick={onopenpanel}>
    <strong class="one-row"><ShoppingBag size={15} /> {bagSize}</strong> in bag
  </button>
</div>

<style>
  .status {
    gap: 0.4rem;
    padding: 0 0.25rem;
  }
  .status > :global(.tool) {
    flex: none;
    padding-inline: 0.35rem;
  }
  h1 {
    font-size: 1.1em;
    font-weight: 900;
  }
  /* A fixed height, so that the board never shifts under a finger. */
  p {
    height: calc(var(--status-lines, 2) * 1.15em);
    overflow: hidden;
    font-size: 0.85em;
    line-height: 1.15;
  }
  .sum {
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
    gap: 0.15rem;
    font-size: 1.05rem;
  }
  @media (max-width: 599px), (max-height: 500px) {
    .working:not(.alone) {
      display: none;
    }
    /* Whatever the size of the letters, since the words need the room more. */
    .status {
      gap: 3px;
      padding: 0 2px;
    }
    .status > :global(.tool) {
      padding-inline: 4px;
      font-size: 11px;
    }
    .bag {
      min-width: var(--target);
    }
  }
  @media (max-width: 374px), (max-width: 699px) and (max-height: 500px) {
    p {
      --status-lines: 3;
      font-size: 0.78em;
    }
  }
</style>
