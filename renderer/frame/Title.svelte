<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { useHost } from '../link/host-client.svelte.ts';
  import { goHome } from '../link/route.svelte.ts';
  import { autofocus } from '../ui/accessibility.ts';
  import Button from '../ui/Button.svelte';

  /** The head of a page that is one step from home. A screen reader starts at its title. */
  const { text }: { text: string } = $props();
  const { endpoint: way } = useHost();
</script>

<Button icon={ArrowLeft} label="Home" onclick={() => goHome(way)} />
<h1 tabindex="-1" {@attach autofocus}>{text}</h1>
