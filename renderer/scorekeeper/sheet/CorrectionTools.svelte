<script lang="ts">
  import Gavel from '@lucide/svelte/icons/gavel';
  import ListPlus from '@lucide/svelte/icons/list-plus';
  import Trash from '@lucide/svelte/icons/trash';
  import X from '@lucide/svelte/icons/x';
  import { t } from '../../locale/messages.ts';
  import Button from '../../ui/Button.svelte';
  import type { WayProps } from './way.svelte.ts';

  /** Four buttons for the chosen turn. */
  const { turnEntry, onchallenge }: Pick<WayProps, 'turnEntry' | 'onchallenge'> = $props();
  const { correction, line, change } = $derived(turnEntry);
  const isInserting = $derived(correction?.type === 'insert');
  const notYet = $derived(isInserting ? t('This turn is not on the sheet yet.') : undefined);
</script>

<Button look="tool" icon={ListPlus} pressed={isInserting} onclick={() => turnEntry.correct('insert', line)}>
  {t('Insert before')}
</Button>
<Button
  look="tool"
  icon={Trash}
  once
  pressed={correction?.type === 'remove'}
  disabledBecause={notYet}
  onclick={() => void (correction?.type === 'remove' ? turnEntry.enter() : turnEntry.remove())}
>
  {t('Remove')}
</Button>
<Button look="tool" icon={Gavel} shortcut="!" disabledBecause={notYet} onclick={() => onchallenge(line)}>
  {t('Challenge')}
</Button>
<Button look="tool" icon={X} shortcut="Escape" onclick={() => turnEntry.clear()}>
  {change || isInserting ? t('Cancel') : t('Done')}
</Button>
