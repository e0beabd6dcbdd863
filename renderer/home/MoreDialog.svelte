<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive';
  import Library from '@lucide/svelte/icons/library';
  import LifeBuoy from '@lucide/svelte/icons/life-buoy';
  import Users from '@lucide/svelte/icons/users';
  import type { OwnerView } from '../../shared/protocol/views.ts';
  import { openRecord } from '../link/files.ts';
  import { navigate } from '../link/route.svelte.ts';
  import { t } from '../locale/messages.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import FileButton from '../ui/form/FileButton.svelte';
  import Nearby from './Nearby.svelte';

  /** What few people need, or need seldom. */
  const { owner, onclose }: { owner: OwnerView | null; onclose: () => void } = $props();
</script>

<Dialog title={t('More')} {onclose}>
  {#if owner}
    <div class="big-buttons">
      <Button icon={Users} onclick={() => navigate('/house/people')}>{t('People')}</Button>
      <Button icon={Library} onclick={() => navigate('/house/words')}>{t('Word lists')}</Button>
      <Button icon={Archive} onclick={() => navigate('/house/backup')}>{t('Backup')}</Button>
    </div>
  {/if}
  <FileButton onfile={(file) => void openRecord(file)}>{t('Open a game record (GCG)')}</FileButton>
  {#if owner}
    <Nearby {owner} />
    <Button look="quiet" icon={LifeBuoy} onclick={() => navigate('/house/report')}>{t('Report a problem')}</Button>
  {/if}
</Dialog>
