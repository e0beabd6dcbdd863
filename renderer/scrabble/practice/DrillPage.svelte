<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Drill } from '../../../shared/protocol/practice.ts';
  import Page from '../../frame/Page.svelte';
  import DrillBar from './DrillBar.svelte';
  import type { Round } from './round.svelte.ts';

  const { drill, round, children }: { drill: Drill; round?: Round; children: Snippet } = $props();
</script>

<Page>
  {#snippet heading()}<DrillBar {drill} {round} />{/snippet}
  <div class="stack full-width">{@render children()}</div>
</Page>

<style>
  div {
    --button-height: 3.2rem;
    width: min(100%, 34rem);
    margin: 0 auto;
  }
</style>
