<script lang="ts">
  import { useHost } from '../link/host-client.svelte.ts';
  import { navigate } from '../link/route.svelte.ts';
  import Button from '../ui/Button.svelte';
  import type { DigitalKind } from '../ui/game-names.ts';

  /** Where to go once a lesson is over. */
  const { kind }: { kind: DigitalKind } = $props();
  const { basePath } = useHost().endpoint;
</script>

<div class="row" {@attach (row) => row.querySelector('button')?.focus({ preventScroll: true })}>
  <Button look="primary" once onclick={() => navigate(`${basePath}/new/${kind}`)}>Play a real game</Button>
  <Button once onclick={() => navigate(`${basePath}/learn`)}>Learn more</Button>
</div>

<style>
  div {
    justify-content: center;
  }
</style>
