<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import type { View } from '../../../shared/scrabble/schemas.ts';
  import { fold, type Face } from '../../../shared/words/alphabet.ts';
  import { alphabetOf, BLANK } from '../../../shared/words/tile-sets.ts';
  import { plural, t } from '../../locale/messages.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import RackTile from '../common/RackTile.svelte';
  import { describeExchange, whyNotExchange } from './consequences.ts';
  import type { HeldTile } from './draft.ts';

  interface Props {
    tiles: readonly HeldTile[];
    game: View;
    onexchange: (faces: readonly Face[]) => void;
    onclose: () => void;
  }

  const { tiles, game, onexchange, onclose }: Props = $props();
  const selected = new SvelteSet<number>();
  const faces = $derived(tiles.filter(({ id }) => selected.has(id)).map(({ face }) => face));

  function exchange(): void {
    onexchange(faces);
    onclose();
  }

  /** Typing a letter chooses one more of its tiles or, once all are chosen, none of them. */
  function onkeydown({ key, ctrlKey, metaKey, repeat }: KeyboardEvent): void {
    if (key.length > 1 || ctrlKey || metaKey || repeat) return;
    const typed = key === BLANK ? BLANK : fold(key, alphabetOf(game.setup.tileSet));
    const matching = tiles.filter(({ face }) => face === typed);
    const next = matching.find(({ id }) => !selected.has(id));
    if (next) selected.add(next.id);
    else for (const { id } of matching) selected.delete(id);
  }
</script>

<svelte:document {onkeydown} />

<Dialog title={t('Exchange tiles')} {onclose}>
  <p class="soft">{describeExchange(game)}</p>
  <div class="row" role="group" aria-label={t('Tiles to exchange')}>
    {#each tiles as { id, face } (id)}
      <button
        aria-label={face === BLANK ? t('Blank') : face}
        aria-pressed={selected.has(id)}
        onclick={() => selected.delete(id) || selected.add(id)}
      >
        <RackTile {face} tileSet={game.setup.tileSet} look={selected.has(id) ? 'chosen' : 'plain'} />
      </button>
    {/each}
  </div>
  {#snippet actions()}
    <Button onclick={() => tiles.forEach(({ id }) => selected.add(id))}>{t('All')}</Button>
    <Button
      look="primary"
      disabledBecause={selected.size === 0 ? t('Choose at least one tile.') : whyNotExchange(game, faces)}
      onclick={exchange}
    >
      {selected.size === 0 ? t('Exchange') : plural(selected.size, 'Exchange {count} tile', 'Exchange {count} tiles')}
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
