<script lang="ts">
  import { t } from '../../locale/messages.ts';
  import { keyName } from '../../locale/names.ts';
  import type { GameGuide, GamePage, KeyGroup } from '../../table/game-page.ts';

  const { games }: { games: readonly { page: GamePage; guide: GameGuide }[] } = $props();
  /** Those that the guides write in their own way, and not as browsers name them. */
  const KEY_NAMES: Partial<Record<string, string>> = {
    Ctrl: /Mac|iPad/.test(navigator.userAgent) ? 'Cmd' : 'Ctrl',
    Esc: t('Esc'),
    Arrows: t('Arrows'),
    'Any key': t('Any key'),
  };
  const nameKeys = (keys: string): string =>
    keys.replace(/[A-Z][a-z ]+/g, (key) => KEY_NAMES[key] ?? keyName(key)).replaceAll('+', ' + ');

  const EVERYWHERE: KeyGroup = {
    title: t('On every screen'),
    rows: [
      [['Tab', 'Shift+Tab'], t('Go to the next button, or the one before')],
      [['Enter', 'Space'], t('Press the button that you have gone to')],
      [['Esc'], t('Close a sheet such as this one')],
    ],
  };

  const DIGITAL_GAMES: KeyGroup = {
    title: t('In both games'),
    rows: [
      [['?'], t('The meaning of the word at the arrow, where the dictionary is open')],
      [['Tab'], t('Go to your tiles. The arrows then go along them, and Enter picks one up')],
      [['1', '2', '3'], t('Have a screen reader say your tiles, the words that are down, or how the players stand')],
      [['~', '"'], t('After N, or after A, O or U: Ñ, Ä, Ö or Ü. For CH, LL or RR, type both letters')],
    ],
  };

  const groups = $derived.by(() => {
    const keysOf = (isTableside: boolean): KeyGroup[] =>
      games.flatMap(({ page, guide }) => (page.isTableside === isTableside ? guide.keys : []));
    const digital = keysOf(false);
    return [...digital, ...(digital.length > 0 ? [DIGITAL_GAMES] : []), ...keysOf(true), EVERYWHERE];
  });
</script>

{#each groups as { title, rows } (title)}
  <section aria-label={title}>
    <h3>{title}</h3>
    <dl>
      {#each rows as [keys, does] (does)}
        <dt>
          {#each keys as key (key)}<kbd>{nameKeys(key)}</kbd>{/each}
        </dt>
        <dd>{does}</dd>
      {/each}
    </dl>
  </section>
{/each}

<style>
  h3 {
    margin-bottom: 0.4rem;
    color: var(--accent-ink);
  }
  dl {
    display: grid;
    grid-template-columns: minmax(0, min(9.5rem, 42%)) minmax(0, 1fr);
    align-items: baseline;
    gap: 0.35rem 0.75rem;
  }
  dt {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 0.2rem;
  }
  kbd {
    min-width: 1.7em;
    padding: 0.05em 0.4em;
    border-radius: 6px;
    background: var(--paper-sunk);
    box-shadow:
      inset 0 0 0 1px var(--line),
      0 2px 0 var(--line);
    font: inherit;
    font-size: 0.875rem;
    font-weight: 800;
    text-align: center;
  }
</style>
