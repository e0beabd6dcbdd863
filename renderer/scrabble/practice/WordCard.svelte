<script lang="ts">
  import { untrack } from 'svelte';
  import { alphabetOf, BLANK, TILE_SETS } from '../../../shared/words/tile-sets.ts';
  import Tile from '../../board/Tile.svelte';
  import { t } from '../../locale/messages.ts';
  import { announce, retainFocus, rovingFocus } from '../../ui/accessibility.ts';
  import Button from '../../ui/Button.svelte';
  import { notify } from '../../ui/notice.svelte.ts';
  import { describeMissingWords } from '../../ui/refusals.ts';
  import { ignoreSecondPress } from '../../ui/second-press.ts';
  import { playSound } from '../../ui/sounds.ts';
  import ButtonRow from '../common/ButtonRow.svelte';
  import { spokenTiles } from '../common/wording.ts';
  import Answers from './Answers.svelte';
  import { isForDrill, tileForKey } from './keys.ts';
  import type { Round } from './round.svelte.ts';
  import { describeTask, GRADE_WORDING, type WordCard } from './wording.ts';

  /** One card, answered with tiles: the letters that fill a gap, or an anagram's tiles in order. */
  const props: { round: Round; card: WordCard } = $props();
  const { round, card } = untrack(() => ({ ...props }));
  const isGap = card.kind === 'gap';
  const alphabet = alphabetOf(TILE_SETS[card.language]);
  const offered = isGap ? alphabet : card.tiles;

  /** Places among the tiles offered, in the order of picking. */
  let picked = $state.raw<readonly number[]>([]);
  const letters = $derived(picked.flatMap((place) => offered[place] ?? []));
  const { marking } = $derived(round);
  const shown = $derived.by(() => {
    const answer = marking && (marking.words.find(({ found }) => found) ?? marking.words[0]);
    if (answer && (!isGap || card.answers === 1)) return answer.faces;
    return card.tiles.map((tile, place) => (isGap ? tile : (letters[place] ?? BLANK)));
  });
  const whyNotCheck = $derived.by(() => {
    if (isGap) return picked.length === 0 ? t('Pick a letter first.') : undefined;
    return picked.length < offered.length ? t('Use all the tiles.') : undefined;
  });

  function toggle(place: number): void {
    const kept = isGap && card.answers === 1 ? [] : picked;
    picked = picked.includes(place) ? picked.filter((other) => other !== place) : [...kept, place];
    playSound('tile');
    announce(spokenTiles(letters));
  }

  async function check(given = letters): Promise<void> {
    const marked = await round.attempt({ letters: [...given] });
    if (marked)
      announce(`${GRADE_WORDING[marked.grade]} ${marked.words.map(({ faces }) => faces.join('')).join(', ')}`);
  }

  function proceed(): void {
    if (marking) round.next();
    else if (whyNotCheck === undefined) void check();
    else notify(whyNotCheck, 'refusal');
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isForDrill(event) || (marking && event.key !== 'Enter')) return;
    const free = offered.map((face, place) => (isGap || !picked.includes(place) ? face : null));
    const place = tileForKey(event, free, alphabet);
    if (event.key === 'Enter') {
      ignoreSecondPress();
      if (!event.repeat) proceed();
    } else if (event.key === 'Backspace') picked = picked.slice(0, -1);
    else if (event.key === 'Escape') picked = [];
    else if (event.key === '?') void check([]);
    else if (place >= 0) toggle(place);
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<section class="card stack" aria-label={t('Card')}>
  <h2 tabindex="-1" {@attach retainFocus}>
    {#if round.isRepeat}<span class="again small">{t('Once more')}</span>{/if}
    {describeTask(card)}
  </h2>
  <div class={['felt', { echo: isGap }]} style:--tiles={Math.max(shown.length, 5)}>
    {#each shown as face, place (place)}
      {const from = $derived(isGap || marking ? undefined : picked[place])}
      {#if face === BLANK}
        <i class="gap" aria-hidden="true">{isGap ? '?' : ''}</i>
      {:else if from === undefined}
        <span aria-hidden="true"><Tile {face} look={marking ? 'fresh' : 'plain'} /></span>
      {:else}
        <button data-quick tabindex="-1" aria-label={t('Take back {face}', { face })} onclick={() => toggle(from)}>
          <Tile {face} />
        </button>
      {/if}
    {/each}
  </div>

  {#if marking}
    <p class={['verdict', marking.grade]}>
      <strong>{GRADE_WORDING[marking.grade]}</strong>
      {#if marking.notWords.length > 0}{describeMissingWords(marking.notWords.map((word) => word.join('')))}{/if}
    </p>
    <Answers words={marking.words} lang={card.language === 'english' ? 'en' : undefined} />
  {:else}
    <div class={['offered', card.kind]} role="group" aria-label={t('Tiles')} {@attach rovingFocus}>
      {#each offered as face, place (place)}
        {const isPicked = $derived(picked.includes(place))}
        <button
          data-quick
          aria-label={face}
          aria-pressed={isPicked}
          tabindex={place === 0 ? 0 : -1}
          onclick={() => toggle(place)}
        >
          <Tile {face} look={isPicked ? (isGap ? 'chosen' : 'shadow') : 'plain'} />
        </button>
      {/each}
    </div>
    <p class="keys small soft">
      {t('Type the letters, then Enter. A question mark shows the answer.')}
      {#if offered.some((face) => face.length > 1)}{t('Shift and its first letter gives a tile of two.')}{/if}
    </p>
  {/if}
</section>

<div class="actions">
  <ButtonRow>
    {#if marking}
      <Button look="primary" shortcut="Enter" onclick={proceed}>{t('Next')}</Button>
    {:else}
      <Button shortcut="?" onclick={() => void check([])}>{t('Show me')}</Button>
      <Button look="primary" shortcut="Enter" disabledBecause={whyNotCheck} onclick={proceed}>{t('Check')}</Button>
    {/if}
  </ButtonRow>
</div>

<style>
  section {
    container-type: inline-size;
    min-height: min(27rem, 100dvh - 9.5rem);
  }
  h2 {
    font-size: 1.15rem;
    text-align: center;
  }
  .again {
    padding: 0.1rem 0.5rem;
    border-radius: 1rem;
    background: var(--marker);
    color: var(--on-marker);
    white-space: nowrap;
  }
  .felt {
    display: flex;
    justify-content: center;
    padding: 0.3em 0;
    border-radius: 12px;
    background: var(--felt);
    font-size: min(92cqw / var(--tiles), 4.2rem, 10dvh);
  }
  i.gap {
    display: grid;
    place-items: center;
    width: 1.8em;
    height: 1.8em;
    margin: 0.1em;
    border: 2px dashed var(--marker);
    border-radius: 0.25em;
    color: var(--marker);
    font-size: 0.5em;
    font-style: normal;
    font-weight: 800;
  }
  .offered {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    font-size: clamp(44px, 100cqw / 7 - 0.1px, 3.4rem);
  }
  .anagram {
    margin-top: min(2.5rem, 4dvh);
    font-size: clamp(44px, 100cqw / 7 - 0.1px, 4.2rem);
  }
  .offered button {
    display: grid;
    border-radius: 0.14em;
  }
  .verdict strong {
    font-size: 1.3rem;
  }
  .right {
    color: var(--good);
  }
  .keys {
    text-align: center;
  }
  .actions {
    position: sticky;
    bottom: 0.6rem;
  }
  /* Seven tiles no longer fit in a row, so they make two that are nearly even. */
  @container (max-width: 19.3rem) {
    .anagram {
      max-width: 4.1em;
      margin-inline: auto;
      font-size: 3.2rem;
    }
  }
  @media (orientation: landscape) and (max-height: 500px) {
    .echo {
      display: none;
    }
    .offered {
      margin-top: 0;
      font-size: 44px;
    }
  }
  @media (pointer: coarse) {
    .keys {
      display: none;
    }
  }
</style>
