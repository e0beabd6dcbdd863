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
  import { housePath, isVisiting, navigate } from '../link/route.svelte.ts';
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
  const joinable = $derived(unfinished.filter((table) => !isMine(table) && table.status === 'gathering'));
  const underWay = $derived(unfinished.filter((table) => !isMine(table) && table.status === 'playing'));
  const finished = $derived(lobby.tables.filter(({ status }) => status === 'ended'));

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
          <TableRow {table} you={house.you} />
        {/each}
      </ul>
    </section>
  {/if}
{/snippet}

{#snippet navButton(Icon: LucideIcon, title: string, path: string)}
  <button type="button" onclick={() => navigate(housePath(path))}><Icon size={24} />{title}</button>
{/snippet}

<Page>
  {#snippet heading()}
    {#if isVisiting()}
      <Button icon={ArrowLeft} label="Back to my house" onclick={() => navigate('/')} />
      <h1 class="clip">Visiting {house.name}</h1>
    {:else}
      <h1><Logo /></h1>
    {/if}
    <Button icon={Settings} label="Settings" onclick={() => (inSettings = true)} />
  {/snippet}

  <div class="stack">
    {@render list('Join a game', joinable)}
    {@render list('Continue', unfinished.filter(isMine))}
    {@render list('Games under way', underWay)}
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

    {#if lobby.owner && !isVisiting()}<Nearby owner={lobby.owner} />{/if}
  </div>
  <div class="stack">
    <InviteCard {house} people={lobby.people} />
    <NewGame tableside />
    {@render list('Finished', finished)}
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
