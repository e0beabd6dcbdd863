<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import type { View } from '../../../shared/scrabble/schemas.ts';
  import { BLANK } from '../../../shared/words/tile-sets.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { counted } from '../../ui/format.ts';
  import RackTile from '../common/RackTile.svelte';
  import { describeExchange, whyNotExchange } from './consequences.ts';
  import type { HeldTile } from './draft.ts';
  import type { TurnActions } from './turn.svelte.ts';

  interface Props {
    tiles: readonly HeldTile[];
    game: View;
    turn: Pick<TurnActions, 'exchange'>;
    onclose: () => void;
  }

  const { tiles, game, turn, onclose }: Props = $props();
  const selected = new SvelteSet<number>();
  const faces = $derived(tiles.filter(({ id }) => selected.has(id)).map(({ face }) => face));

  function exchange(): void {
    turn.exchange(faces);
    onclose();
  }
</script>

<Dialog title="Exchange tiles" {onclose}>
  <p class="soft">{describeExchange(game)}</p>
  <div class="row" role="group" aria-label="Tiles to exchange">
    {#each tiles as { id, face } (id)}
      <button
        aria-label={face === BLANK ? 'Blank' : face}
        aria-pressed={selected.has(id)}
        onclick={() => selected.delete(id) || selected.add(id)}
      >
        <RackTile {face} tileSet={game.setup.tileSet} look={selected.has(id) ? 'chosen' : 'plain'} />
      </button>
    {/each}
  </div>
  {#snippet actions()}
    <Button onclick={() => tiles.forEach(({ id }) => selected.add(id))}>All</Button>
    <Button
      look="primary"
      disabledBecause={selected.size === 0 ? 'Choose at least one tile.' : whyNotExchange(game, faces)}
      onclick={exchange}
    >
      {selected.size === 0 ? 'Exchange' : `Exchange ${counted(selected.size, 'tile')}`}
    </Button>
  {/snippet}
</Dialog>

<style>
  div {
    justify-content: center;
    gap: 0.2em 0;
    padding-top: 0.2em;
    font-size: clamp(2.75rem, 12.5vw, 3.25rem);
  }
  /* Four and three, where seven will not go in a row. */
  @media (max-width: 365px) {
    div {
      max-width: 4.5em;
      margin: auto;
    }
  }
  button {
    transition: translate 0.15s var(--settle);
  }
  [aria-pressed='true'] {
    translate: 0 -0.2em;
  }
</style>
