<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import type { Result } from '../../shared/base/result.ts';
  import type { ImportReport } from '../../shared/protocol/files.ts';
  import type { ImportProgress, LobbyView, WordListSummary } from '../../shared/protocol/views.ts';
  import type { Language } from '../../shared/words/alphabet.ts';
  import { sendFile, type FileProblem } from '../link/files.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { askToConfirm } from '../ui/dialogs.svelte.ts';
  import { choicesByName, LANGUAGE_CHOICES, languageName } from '../ui/form/choices.ts';
  import FileButton from '../ui/form/FileButton.svelte';
  import Choice from '../ui/form/Choice.svelte';
  import { counted } from '../ui/format.ts';

  const { lobby, importing }: { lobby: LobbyView; importing: ImportProgress | null } = $props();
  const host = useHost();
  const lists = $derived(lobby.lists.filter(({ words }) => words !== 0));
  let language = $state<Language>('english');
  let outcome = $state.raw<Result<ImportReport, FileProblem> | null>(null);

  async function importList(file: File): Promise<void> {
    outcome = null;
    outcome = await sendFile(`/word-lists?${new URLSearchParams({ name: file.name, language })}`, file);
  }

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
      <li class="one-row list" aria-label={list.name}>
        <div class="grow">
          <p class="clip"><strong>{list.name}</strong></p>
          <p class="small soft">
            {languageName(list.language)} tiles · {list.words === null ? 'built in' : counted(list.words, 'word')}
          </p>
        </div>
        {#if list.imported}
          <Button look="quiet" icon={Trash} label="Delete {list.name}" onclick={() => remove(list)} />
        {/if}
      </li>
    {/each}
  </ul>
  <Choice
    label="New games use"
    value={lobby.usualList}
    choices={choicesByName(lists)}
    onchange={(list) => void host.send({ type: 'set-usual-list', list })}
  />
  <p class="small soft">The built-in lists are not the official tournament ones. Any table can choose another list.</p>
</section>
<section class="card stack" aria-labelledby="import">
  <h2 id="import">Import a list</h2>
  <p class="small soft">
    A text file with one word a line, a spreadsheet’s CSV or a JSON array, up to 100 MB. Definitions after the words are
    kept.
  </p>
  <Choice
    label="Its tiles"
    value={language}
    choices={LANGUAGE_CHOICES}
    mostChips={Infinity}
    onchange={(chosen) => (language = chosen)}
  />
  <FileButton disabledBecause={importing ? 'One file at a time.' : undefined} onfile={(file) => void importList(file)}>
    Choose a word file
  </FileButton>
  {#if importing}
    <label class="stack">Reading {importing.name}… <progress value={importing.share}></progress></label>
  {/if}
  <div role="status" aria-label="Report">
    {#if outcome?.ok}
      {const { list, words, repeats, definitions, skipped, reasons, examples } = $derived(outcome.value)}
      <div class="report stack">
        <p>
          <strong>{list.name} is ready: {counted(words, 'word')}.</strong>
          {#if definitions > 0}Kept {counted(definitions, 'definition')}.{/if}
          {#if repeats > 0}Left out {counted(repeats, 'repeat')}.{/if}
          {skipped > 0 ? `Skipped ${skipped.toLocaleString('en')}:` : 'Nothing was skipped.'}
        </p>
        {#if skipped > 0}
          <ul>
            {#each reasons as { why, count } (why)}
              <li><strong>{count.toLocaleString('en')}</strong> where the entry {why}</li>
            {/each}
          </ul>
          <ul class="small soft">
            {#each examples as example (example)}<li>{example}</li>{/each}
          </ul>
        {/if}
      </div>
    {:else if outcome}
      <p class="report refused">{outcome.refusal.message}</p>
    {/if}
  </div>
</section>

<style>
  /* Like the spine of a book. */
  .list {
    padding: 0.45rem 0.4rem 0.45rem 0.75rem;
    border-left: 0.6rem solid var(--accent);
    border-radius: 4px 12px 12px 4px;
    background: var(--paper-sunk);
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
  [role='status']:empty {
    position: absolute;
  }
  .report {
    padding: 0.75rem;
    border-left: 4px solid var(--good);
    border-radius: 10px;
    background: var(--paper-sunk);
    overflow-wrap: anywhere;
  }
  .refused {
    border-color: var(--bad);
    white-space: pre-line;
  }
</style>
