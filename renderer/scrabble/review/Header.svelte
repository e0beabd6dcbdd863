<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { Snippet } from 'svelte';
  import { autofocus } from '../../ui/accessibility.ts';
  import Button from '../../ui/Button.svelte';

  const { title, back, onback, children }: { title: string; back: string; onback: () => void; children?: Snippet } =
    $props();
</script>

<header class="one-row">
  <Button icon={ArrowLeft} label={back} onclick={onback} />
  <h1 tabindex="-1" {@attach autofocus}>{title}</h1>
  {@render children?.()}
</header>

<style>
  h1 {
    flex: 1 0 auto;
    font-size: min(1.4rem, 6vw);
  }
</style>
