<script lang="ts">
  import type { Kind } from '../../../shared/games.ts';
  import { keysOf } from './keys.ts';

  const { kinds }: { kinds: readonly Kind[] } = $props();
  const COMMAND = /Mac|iPad/.test(navigator.userAgent) ? 'Cmd' : 'Ctrl';
</script>

{#each keysOf(kinds) as { title, rows } (title)}
  <section aria-label={title}>
    <h3>{title}</h3>
    <dl>
      {#each rows as [keys, does] (does)}
        <dt>
          {#each keys as key (key)}<kbd>{key.replace('Ctrl', COMMAND).replace('+', ' + ')}</kbd>{/each}
        </dt>
        <dd>{does}</dd>
      {/each}
    </dl>
  </section>
{/each}

<style>
  h3 {
    margin-bottom: 0.4rem;
    color: var(--accent-ink);
  }
  dl {
    display: grid;
    grid-template-columns: minmax(0, min(9.5rem, 42%)) minmax(0, 1fr);
    align-items: baseline;
    gap: 0.35rem 0.75rem;
  }
  dt {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 0.2rem;
  }
  kbd {
    min-width: 1.7em;
    padding: 0.05em 0.4em;
    border-radius: 6px;
    background: var(--paper-sunk);
    box-shadow:
      inset 0 0 0 1px var(--line),
      0 2px 0 var(--line);
    font: inherit;
    font-size: 0.875rem;
    font-weight: 800;
    text-align: center;
  }
</style>
