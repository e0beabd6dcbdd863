<script lang="ts">
  import { cubicOut } from 'svelte/easing';
  import { prefersReducedMotion, Tween } from 'svelte/motion';
  import { formatPoints } from '../../ui/format.ts';

  /** A number that counts up to each new value. */
  const { value }: { value: number } = $props();
  const shown = Tween.of(() => value, { duration: () => (prefersReducedMotion.current ? 0 : 600), easing: cubicOut });
</script>

{formatPoints(Math.round(shown.current))}
