<script lang="ts">
  import type { Companion } from '../../shared/bananagrams/companion/game.ts';
  import type { TableClient } from '../table/client.svelte.ts';
  import StageView from './StageView.svelte';
  import Tally from './Tally.svelte';
  import { headingOf } from './wording.ts';

  const { client }: { client: TableClient<Companion> } = $props();
</script>

<div>
  <h1 class="clip full-width">{headingOf(client.game)}</h1>
  <StageView {client} />
  <Tally {client} />
</div>

<style>
  div {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 13em;
    gap: 0.5em 0.8em;
    height: 100%;
    font-size: 1.15em;
  }
  h1 {
    font-size: 1.7em;
    font-weight: 900;
  }
</style>
