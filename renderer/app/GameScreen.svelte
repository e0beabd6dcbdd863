<script lang="ts">
  import Banners from '../frame/Banners.svelte';
  import { useHost } from '../link/host-client.svelte.ts';
  import { TableClient, type StartedTable } from '../table/client.svelte.ts';
  import { announce } from '../ui/accessibility.ts';
  import { GAME_NAMES } from '../ui/game-names.ts';
  import { onChange } from '../ui/on-change.svelte.ts';
  import { pageOf } from './games.ts';
  import TableBanners from './TableBanners.svelte';

  const { table }: { table: StartedTable } = $props();
  const client = new TableClient(useHost(), () => table);
  const { Screen } = $derived(pageOf(table.kind));

  $effect(() => {
    const myTurn = table.kind === 'scrabble' && table.toAct.some((seat) => client.seats.includes(seat));
    document.title = `${myTurn ? 'Your turn' : GAME_NAMES[table.kind].title} · Tilehouse`;
    return () => (document.title = 'Tilehouse');
  });
  onChange(
    () => table.pause !== null,
    (paused) => announce(paused ? 'Paused.' : 'Play goes on.'),
  );
</script>

<Screen {client} />
<Banners><TableBanners {client} /></Banners>
