<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import type { LobbyView, WordListSummary } from '../../shared/protocol/views.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { askToConfirm } from '../ui/dialogs.svelte.ts';
  import { languageName } from '../ui/form/choices.ts';
  import Select from '../ui/form/Select.svelte';
  import { counted } from '../ui/format.ts';
  import Row from './Row.svelte';

  const { lobby }: { lobby: LobbyView } = $props();
  const host = useHost();
  const lists = $derived(lobby.lists.filter(({ words }) => words !== 0));

  function remove({ id, name }: WordListSummary): void {
    askToConfirm({
      title: `Delete ${name}?`,
      text: 'No new game can choose it. Games that began with it keep it.',
      yes: 'Delete',
      onyes: () => void host.send({ type: 'delete-list', list: id }),
    });
  }
</script>

<section class="card stack" aria-labelledby="lists">
  <h2 id="lists">The house’s lists</h2>
  <ul class="stack">
    {#each lists as list (list.id)}
      <Row
        name={list.name}
        about="{languageName(list.language)} tiles · {list.words === null ? 'built in' : counted(list.words, 'word')}"
      >
        {#if list.imported}<Button
            look="quiet"
            icon={Trash}
            label="Delete {list.name}"
            onclick={() => remove(list)}
          />{/if}
      </Row>
    {/each}
  </ul>
  <Select
    label="New games use"
    value={lobby.usualList}
    choices={lists.map(({ id, name }) => [id, name] as const)}
    onchange={(list) => void host.send({ type: 'set-usual-list', list })}
  />
  <p class="small soft">The built-in lists are not the official tournament ones. Any table can choose another list.</p>
</section>
