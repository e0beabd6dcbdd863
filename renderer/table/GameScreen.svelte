<script lang="ts">
  import { pageOf } from '../games.ts';
  import { useLink } from '../link/link.svelte.ts';
  import Banners from '../lobby/Banners.svelte';
  import { Sitting, type StartedTable } from './sitting.svelte.ts';
  import TableBanners from './TableBanners.svelte';

  const { table }: { table: StartedTable } = $props();
  const sitting = new Sitting(useLink(), () => table);
  const { Screen } = $derived(pageOf(table.kind));
</script>

<Screen {sitting} />
<Banners><TableBanners {sitting} /></Banners>
