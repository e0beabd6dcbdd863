<script lang="ts">
  import type { TableView } from '../../shared/protocol/views.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import Select from '../ui/form/Select.svelte';
  import { isTableside } from '../ui/game-names.ts';

  /** The table's word list, which also decides its tiles. */
  const { table }: { table: TableView } = $props();
  const host = useHost();
  const lobby = $derived(host.view?.lobby);
  const chosen = $derived(table.list ?? lobby?.usualList ?? '');
  // Tiles with no words are of use only where the players can judge for themselves.
  const lists = $derived(
    lobby?.lists.filter(({ id, words }) => words !== 0 || isTableside(table.kind) || id === chosen),
  );
</script>

<details>
  <summary class="clip">Words: {table.words.name}{table.usesHouseWords ? '' : ', no house words'}</summary>
  <div class="stack">
    <Select
      label="Word list"
      value={chosen}
      choices={lists?.map(({ id, name }) => [id, name] as const) ?? []}
      onchange={(list) => void host.send({ type: 'set-words', table: table.id, list })}
    />
    <Select
      label="House words"
      value={table.usesHouseWords}
      choices={[
        [true, 'Count, added and banned'],
        [false, 'Do not count'],
      ]}
      onchange={(houseWords) => void host.send({ type: 'set-words', table: table.id, houseWords })}
    />
  </div>
</details>
