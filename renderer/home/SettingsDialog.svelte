<script lang="ts">
  import type { HouseView } from '../../shared/protocol/views.ts';
  import Preferences from '../frame/Preferences.svelte';
  import { useHost } from '../link/host-client.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import TextField from '../ui/form/TextField.svelte';

  const { house, onclose }: { house: HouseView; onclose: () => void } = $props();
  const host = useHost();
</script>

<Dialog title="Settings" {onclose}>
  <TextField label="Your name" value={house.you.name} onchange={(name) => void host.send({ type: 'rename', name })} />
  {#if house.you.owner}
    <TextField
      label="House name"
      value={house.name}
      onchange={(name) => void host.send({ type: 'rename-house', name })}
    />
  {/if}
  <Preferences />
</Dialog>
