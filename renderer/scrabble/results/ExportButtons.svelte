<script lang="ts" module>
  let removeSheet: (() => void) | undefined;
</script>

<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import ImageDown from '@lucide/svelte/icons/image-down';
  import Printer from '@lucide/svelte/icons/printer';
  import { mount, unmount } from 'svelte';
  import { on } from 'svelte/events';
  import { range } from '../../../shared/base/lists.ts';
  import { premiumAt, rackFace } from '../../../shared/scrabble/board.ts';
  import { valueOf } from '../../../shared/words/tile-sets.ts';
  import { savePicture } from '../../board/picture.ts';
  import { saveRecord } from '../../link/files.ts';
  import { isVisiting } from '../../link/route.svelte.ts';
  import { t } from '../../locale/messages.ts';
  import Button from '../../ui/Button.svelte';
  import type { ScrabbleClient } from '../common/client.ts';
  import { premiumLabel, squareColours } from '../common/wording.ts';
  import PrintedSheet from './PrintedSheet.svelte';

  /** Exports a game as a GCG record, a printed score sheet or a picture. */
  const { client, small = false }: { client: ScrabbleClient; small?: boolean } = $props();
  const look = $derived(small ? 'quiet' : 'plain');
  const { game, table } = $derived(client);
  let warning = $state<string>();

  /**
   * A phone fires `afterprint` early, and lays the page out again for each change of printer or paper. So the sheet
   * stays until the player is back on the page.
   */
  function printSheet(): void {
    removeSheet?.();
    const sheet = mount(PrintedSheet, { target: document.body, props: { game, table } });
    const stops = ['pointerdown', 'keydown', 'popstate'].map((type) =>
      on(window, type, () => removeSheet?.(), { capture: true }),
    );
    removeSheet = () => {
      removeSheet = undefined;
      for (const stop of stops) stop();
      void unmount(sheet);
    };
    print();
  }

  function picture(): void {
    const { layout, tileSet } = game.setup;
    const squares = range(layout.length).flatMap((row) =>
      range(layout.length).map((col) => {
        const premium = premiumAt(layout, { row, col });
        return { row, col, ...squareColours(premium), label: premium ? premiumLabel(premium) : '' };
      }),
    );
    const tiles = game.board.map((tile) => ({ ...tile, value: valueOf(tileSet, rackFace(tile)) }));
    const caption = table.seats.map(({ name }, seat) => `${name} ${game.scores[seat]}`).join('   ·   ');
    savePicture(`scrabble-${table.id}.png`, { squares, tiles, caption });
  }
</script>

<div class={small ? 'row small soft' : 'big-buttons'} role="group" aria-label={t('Keep this game')}>
  <Button
    {look}
    icon={FileDown}
    disabledBecause={isVisiting() ? t('A record is saved from the house that the game is in.') : undefined}
    onclick={async () => (warning = await saveRecord(table.id))}
  >
    {t('Save as GCG')}
  </Button>
  <Button {look} icon={Printer} onclick={printSheet}>{t('Score sheet')}</Button>
  <Button {look} icon={ImageDown} onclick={picture}>{t('Picture')}</Button>
  {#if warning}
    <p class="small full-width" role="alert" {@attach (note) => note.scrollIntoView({ block: 'nearest' })}>
      <strong>{t('Saved.')}</strong>
      {warning}
      {t('Tilehouse opens it as it is.')}
    </p>
  {/if}
</div>

<style>
  .row {
    gap: 0;
    margin-block: -0.5rem;
  }
  .row > :global(button) {
    flex: 1 1 auto;
    gap: 0.25rem;
    padding: 0 0.15rem;
  }
  @media (max-width: 359px) {
    .row :global(svg) {
      display: none;
    }
  }
</style>
