<script lang="ts">
  import LogOut from '@lucide/svelte/icons/log-out';
  import { useHost } from '../link/host-client.svelte.ts';
  import { goHome } from '../link/route.svelte.ts';
  import Button from '../ui/Button.svelte';

  const { endpoint: way } = useHost();
</script>

<Button look="tool" icon={LogOut} label="Skip the lesson" onclick={() => goHome(way)}>Skip</Button>
