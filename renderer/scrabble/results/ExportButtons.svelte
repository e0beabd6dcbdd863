<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import ImageDown from '@lucide/svelte/icons/image-down';
  import Printer from '@lucide/svelte/icons/printer';
  import { mount, unmount } from 'svelte';
  import { range } from '../../../shared/base/lists.ts';
  import { premiumAt, rackFace } from '../../../shared/scrabble/board.ts';
  import { valueOf } from '../../../shared/words/tile-sets.ts';
  import { savePicture } from '../../board/picture.ts';
  import { saveRecord } from '../../link/files.ts';
  import { isVisiting } from '../../link/route.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import type { ScrabbleClient } from '../common/client.ts';
  import { premiumLabel, squareColours } from '../common/wording.ts';
  import PrintedSheet from './PrintedSheet.svelte';

  /** Exports a game as a GCG record, a printed score sheet or a picture. */
  const { client }: { client: ScrabbleClient } = $props();
  const { game, table } = $derived(client);
  let warning = $state<string>();

  function printSheet(): void {
    const sheet = mount(PrintedSheet, { target: document.body, props: { game, table } });
    addEventListener('afterprint', () => void unmount(sheet), { once: true });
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

<div class="big-buttons" role="group" aria-label="Keep this game">
  <Button
    icon={FileDown}
    disabledBecause={isVisiting() ? 'A record is saved from the house that the game is in.' : undefined}
    onclick={async () => (warning = await saveRecord(table.id))}
  >
    Save as GCG
  </Button>
  <Button icon={Printer} onclick={printSheet}>Score sheet</Button>
  <Button icon={ImageDown} onclick={picture}>Picture</Button>
  {#if warning}
    <p class="small full-width" role="alert" {@attach (note) => note.scrollIntoView({ block: 'nearest' })}>
      <strong>Saved.</strong>
      {warning} Tilehouse opens it as it is.
    </p>
  {/if}
</div>
