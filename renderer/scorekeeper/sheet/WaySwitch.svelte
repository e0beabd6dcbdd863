<script lang="ts">
  import Grid3x3 from '@lucide/svelte/icons/grid-3x3';
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import Timer from '@lucide/svelte/icons/timer';
  import { t } from '../../locale/messages.ts';
  import Button from '../../ui/Button.svelte';
  import type { WayChoice } from './way.svelte.ts';

  const { way }: { way: WayChoice } = $props();
  const WAYS = [
    { id: 'scores', icon: NotebookPen, title: t('Scores only') },
    { id: 'board', icon: Grid3x3, title: t('With the board') },
    { id: 'clock', icon: Timer, title: t('Clock') },
  ] as const;
</script>

<div class="card" role="group" aria-label={t('Way of keeping score')}>
  {#each WAYS.filter(({ id }) => way.offersClock || id !== 'clock') as { id, icon, title } (id)}
    <Button look="tool" {icon} pressed={id === way.current} onclick={() => way.choose(id)}>{title}</Button>
  {/each}
</div>

<style>
  div {
    display: flex;
    min-width: 0;
    border-radius: 12px;
    box-shadow: 0 2px 0 var(--line);
  }
  div > :global(button.tool) {
    flex: 1 1 auto;
    padding-inline: clamp(0.25rem, 1.8vw, 0.6rem);
  }
  div > :global(button[aria-pressed='false']) {
    box-shadow: none;
  }
</style>
