<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import Archive from '@lucide/svelte/icons/archive';
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import BookA from '@lucide/svelte/icons/book-a';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Library from '@lucide/svelte/icons/library';
  import Settings from '@lucide/svelte/icons/settings';
  import Trophy from '@lucide/svelte/icons/trophy';
  import Users from '@lucide/svelte/icons/users';
  import type { HouseView, LobbyView, TableId, TableSummary } from '../../shared/protocol/views.ts';
  import InviteCard from '../frame/InviteCard.svelte';
  import Logo from '../frame/Logo.svelte';
  import Page from '../frame/Page.svelte';
  import Preferences from '../frame/Preferences.svelte';
  import { useHost } from '../link/host-client.svelte.ts';
  import { goToTable, navigate } from '../link/route.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { askToConfirm } from '../ui/dialogs.svelte.ts';
  import TextField from '../ui/form/TextField.svelte';
  import { counted } from '../ui/format.ts';
  import Nearby from './Nearby.svelte';
  import NewGame from './NewGame.svelte';
  import TableRow from './TableRow.svelte';

  const { house, lobby }: { house: HouseView; lobby: LobbyView } = $props();
  const host = useHost();
  let inSettings = $state(false);

  const isMine = ({ seats }: TableSummary): boolean => seats.some(({ device }) => device === house.you.id);
  // The host lists them by their last move, which on a busy night would shuffle them under a finger.
  const unfinished = $derived(
    lobby.tables.filter(({ status }) => status !== 'ended').sort((a, b) => b.playedAt - a.playedAt || b.id - a.id),
  );

  function open({ id }: TableSummary): void {
    goToTable(host.endpoint, id);
  }

  function join(table: TableSummary): void {
    void host.send({ type: 'sit', table: table.id, name: house.you.name });
    open(table);
  }

  function claim(table: TableSummary, seat: number): void {
    void host.send({ type: 'claim', table: table.id, seat });
    open(table);
  }

  function remove({ id, status }: TableSummary): void {
    askToConfirm({
      title: 'Delete this game?',
      text:
        status === 'ended'
          ? 'Its result, and any record set in it, will be gone for good.'
          : 'It will be gone for good, for all of its players.',
      yes: 'Delete',
      onyes: () => void host.send({ type: 'delete-table', table: id }),
    });
  }

  function removeDamaged(tables: readonly TableId[]): void {
    askToConfirm({
      title: `Delete ${counted(tables.length, 'damaged game')}?`,
      text: 'An earlier backup is then the only way to get anything of them back.',
      yes: 'Delete',
      onyes: () => {
        for (const table of tables) void host.send({ type: 'delete-table', table });
      },
    });
  }
</script>

{#snippet list(title: string, tables: readonly TableSummary[])}
  {#if tables.length > 0}
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      <ul class="stack">
        {#each tables as table (table.id)}
          <TableRow
            {table}
            you={house.you}
            onopen={() => open(table)}
            onjoin={() => join(table)}
            onclaim={(seat) => claim(table, seat)}
            ondelete={house.you.owner ? () => remove(table) : undefined}
          />
        {/each}
      </ul>
    </section>
  {/if}
{/snippet}

{#snippet navButton(Icon: LucideIcon, title: string, path: string)}
  <button type="button" onclick={() => navigate(`${host.endpoint.basePath}${path}`)}><Icon size={24} />{title}</button>
{/snippet}

<Page>
  {#snippet heading()}
    {#if host.endpoint.basePath === ''}
      <h1><Logo /></h1>
    {:else}
      <Button icon={ArrowLeft} label="Back to my house" onclick={() => navigate('/')} />
      <h1 class="clip">Visiting {house.name}</h1>
    {/if}
    <Button icon={Settings} label="Settings" onclick={() => (inSettings = true)} />
  {/snippet}

  <div class="stack">
    {@render list(
      'Join a game',
      unfinished.filter((table) => !isMine(table) && table.status === 'gathering'),
    )}
    {@render list('Continue', unfinished.filter(isMine))}
    {@render list(
      'Games under way',
      unfinished.filter((table) => !isMine(table) && table.status === 'playing'),
    )}
    <NewGame />
    <nav class="card" aria-label="Around the house">
      {@render navButton(GraduationCap, 'How to play', '/learn')}
      {@render navButton(BookA, 'Dictionary', '/dictionary')}
      {@render navButton(Trophy, 'History', '/history')}
      {#if house.you.owner}
        {@render navButton(Users, 'People', '/house/people')}
        {@render navButton(Library, 'Word lists', '/house/words')}
        {@render navButton(Archive, 'Backup', '/house/backup')}
      {/if}
    </nav>

    {#if lobby.owner && host.endpoint.basePath === ''}<Nearby owner={lobby.owner} />{/if}
  </div>
  <div class="stack">
    <InviteCard {house} people={lobby.people} />
    <NewGame tableside />
    {@render list(
      'Finished',
      lobby.tables.filter(({ status }) => status === 'ended'),
    )}
    {#if lobby.owner?.unreadable.length}
      {const { unreadable } = $derived(lobby.owner)}
      <section class="card stack" aria-label="Damaged games">
        <p>
          {counted(unreadable.length, 'saved game')} could not be read. Nothing has been deleted, and the rest are fine.
        </p>
        <Button onclick={() => removeDamaged(unreadable)}>Delete what cannot be read</Button>
      </section>
    {/if}
  </div>
</Page>

{#if inSettings}
  <Dialog title="Settings" onclose={() => (inSettings = false)}>
    <TextField label="Your name" value={house.you.name} onchange={(name) => void host.send({ type: 'rename', name })} />
    {#if house.you.owner}
      <TextField
        label="House name"
        value={house.name}
        onchange={(name) => void host.send({ type: 'rename-house', name })}
      />
    {/if}
    <Preferences />
  </Dialog>
{/if}

<style>
  nav {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.25rem;
    padding: 0.5rem;
  }
  button {
    display: grid;
    justify-items: center;
    align-content: center;
    gap: 0.2rem;
    padding: 0.6rem 0.2rem;
    border-radius: 10px;
    font-weight: 800;
  }
  button:hover {
    background: var(--paper-sunk);
  }
  button :global(svg) {
    color: var(--accent-ink);
  }
</style>
