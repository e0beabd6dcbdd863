<script lang="ts">
  import { without } from '../../../shared/base/lists.ts';
  import { rackFace } from '../../../shared/scrabble/board.ts';
  import type { View } from '../../../shared/scrabble/schemas.ts';
  import { allTiles } from '../../../shared/words/tile-sets.ts';
  import { plural, t } from '../../locale/messages.ts';
  import { isOnRealBoard } from './client.ts';
  import RackTile from './RackTile.svelte';
  import { spokenTiles } from './wording.ts';

  const { game }: { game: View } = $props();
  const { tileSet } = $derived(game.setup);
  const unseen = $derived(without(allTiles(tileSet), [...game.board.map(rackFace), ...(game.rack ?? [])]));
</script>

<p class="soft">
  {isOnRealBoard(game)
    ? plural(unseen.length, '{count} tile not on this board yet.', '{count} tiles not on this board yet.')
    : plural(
        unseen.length,
        '{count} tile unseen: {bagSize} in the bag and the rest on racks.',
        '{count} tiles unseen: {bagSize} in the bag and the rest on racks.',
        { bagSize: game.bagSize },
      )}
</p>
<ul aria-label={t('Unseen tiles')}>
  {#each new Set(allTiles(tileSet)) as face (face)}
    {const count = $derived(unseen.filter((other) => other === face).length)}
    <li class="one-row">
      <span class="sr-only">{spokenTiles([face])}:</span>
      <span aria-hidden="true"><RackTile {face} {tileSet} look={count === 0 ? 'shadow' : 'plain'} /></span>
      {count}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.4em, 1fr));
    gap: 0.3em;
    margin-top: 0.5em;
  }
  li {
    position: relative;
    gap: 0.2em;
    font-weight: 800;
  }
  [aria-hidden] {
    font-size: 1.9em;
  }
</style>
