<script lang="ts">
  import type { TableView } from '../../shared/protocol/views.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { t } from '../locale/messages.ts';
  import { useGames } from '../table/game-page.ts';
  import Choice from '../ui/form/Choice.svelte';
  import { listChoices } from '../ui/form/choices.ts';

  const { table }: { table: TableView } = $props();
  const host = useHost();
  const games = useGames();
  const lobby = $derived(host.view?.lobby);
  const chosen = $derived(table.list ?? lobby?.usualList ?? '');
  // Tiles with no words are of use only where the players can judge for themselves.
  const lists = $derived(
    lobby?.lists.filter(({ id, words }) => words !== 0 || games[table.kind].isTableside || id === chosen) ?? [],
  );
</script>

<Choice
  label={t('Word list')}
  value={chosen}
  choices={listChoices(lists)}
  mostChips={Infinity}
  onchange={(list) => void host.send({ type: 'set-words', table: table.id, list })}
/>
<Choice
  label={t('House words')}
  value={table.usesHouseWords}
  choices={[
    [true, t('Count, added and banned')],
    [false, t('Do not count')],
  ]}
  onchange={(houseWords) => void host.send({ type: 'set-words', table: table.id, houseWords })}
/>
