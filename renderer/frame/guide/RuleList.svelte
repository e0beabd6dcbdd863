<script lang="ts">
  import { t } from '../../locale/messages.ts';
  import type { RuleSection } from '../../table/game-page.ts';

  const { sections }: { sections: readonly RuleSection[] } = $props();
</script>

{#each sections as { title, rules } (title)}
  <section aria-label={title}>
    <h3>{title}</h3>
    <ul>
      {#each rules as { text, isOwn }, index (index)}
        <li class={{ own: isOwn }}>
          {text}
          {#if isOwn}<span class="mark">{t('This table’s choice')}</span>{/if}
        </li>
      {/each}
    </ul>
  </section>
{/each}

<style>
  h3 {
    margin-bottom: 0.25rem;
    color: var(--accent-ink);
  }
  ul {
    padding-left: 1.1rem;
    list-style: disc;
    overflow-wrap: anywhere;
  }
  li + li {
    margin-top: 0.25rem;
  }
  li::marker {
    color: var(--line-strong);
  }
  .own {
    font-weight: 800;
  }
  .mark {
    padding: 0.05em 0.55em;
    border-radius: 1em;
    background: var(--accent-wash);
    color: var(--accent-ink);
    font-size: 0.8em;
    white-space: nowrap;
  }
</style>
