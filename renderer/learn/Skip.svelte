<script lang="ts">
  import LogOut from '@lucide/svelte/icons/log-out';
  import { useLink } from '../link/link.svelte.ts';
  import { go } from '../link/route.svelte.ts';
  import Button from '../ui/Button.svelte';

  const { base } = useLink().way;
</script>

<Button look="tool" icon={LogOut} label="Skip the lesson" onclick={() => go(`${base}/`)}>Skip</Button>
