<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import Archive from '@lucide/svelte/icons/archive';
  import BookA from '@lucide/svelte/icons/book-a';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Library from '@lucide/svelte/icons/library';
  import Trophy from '@lucide/svelte/icons/trophy';
  import Users from '@lucide/svelte/icons/users';
  import { useHost } from '../link/host-client.svelte.ts';
  import { navigate } from '../link/route.svelte.ts';

  /** The ways from home to all that the house keeps besides its games. */
  const { isOwner }: { isOwner: boolean } = $props();
  const host = useHost();
</script>

{#snippet entry(Icon: LucideIcon, title: string, path: string)}
  <button type="button" onclick={() => navigate(`${host.endpoint.basePath}${path}`)}><Icon size={24} />{title}</button>
{/snippet}

<nav class="card" aria-label="Around the house">
  {@render entry(GraduationCap, 'How to play', '/learn')}
  {@render entry(BookA, 'Dictionary', '/dictionary')}
  {@render entry(Trophy, 'History', '/history')}
  {#if isOwner}
    {@render entry(Users, 'People', '/house/people')}
    {@render entry(Library, 'Word lists', '/house/words')}
    {@render entry(Archive, 'Backup', '/house/backup')}
  {/if}
</nav>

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
