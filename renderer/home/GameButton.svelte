<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';
  import type { GameName } from '../ui/game-names.ts';

  /** Something to start from the home screen. `children` are its picture. */
  const {
    name,
    label = name.title,
    onclick,
    children,
  }: { name: GameName; label?: string; onclick: () => void; children: Snippet } = $props();
</script>

<button aria-label={label} {onclick}>
  {@render children()}
  <span><strong>{name.title}</strong> <span class="small soft">{name.blurb}</span></span>
  <ChevronRight />
</button>

<style>
  button {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: clamp(0.5rem, 2.5vw, 1rem);
    padding: 0.55rem 0.6rem;
    border-radius: var(--radius);
    background: var(--paper-sunk);
    box-shadow: 0 2px 0 var(--line);
    text-align: left;
    transition: background 0.15s;
  }
  button:hover {
    background: var(--accent-wash);
  }
  strong {
    display: block;
    font-size: 1.15rem;
  }
</style>
