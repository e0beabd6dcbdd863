<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { HouseView } from '../../shared/protocol/views.ts';
  import Preferences from '../frame/Preferences.svelte';
  import { useHost } from '../link/host-client.svelte.ts';
  import { t } from '../locale/messages.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import TextField from '../ui/form/TextField.svelte';

  const { house, onyou, onclose }: { house: HouseView; onyou: () => void; onclose: () => void } = $props();
  const host = useHost();
</script>

<Dialog title={t('Settings')} {onclose}>
  <Button icon={Pencil} onclick={onyou}>{t('Change my name or face')}</Button>
  {#if house.you.owner}
    <TextField
      label={t('House name')}
      value={house.name}
      onchange={(name) => void host.send({ type: 'rename-house', name })}
    />
  {/if}
  <Preferences />
</Dialog>
