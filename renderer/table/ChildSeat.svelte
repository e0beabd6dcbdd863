<script lang="ts" generics="Own extends object">
  import Sprout from '@lucide/svelte/icons/sprout';
  import { sameData } from '../../shared/base/json.ts';
  import { t } from '../locale/messages.ts';
  import Button from '../ui/Button.svelte';

  /** Turns on all of a game's `helps` for one seat at a press, and at another has them follow the table again. */
  const { own, helps, onchange }: { own: Own; helps: Partial<Own>; onchange: (own: Own) => void } = $props();
  const isOn = $derived(sameData({ ...own, ...helps }, own));
  const asTheTable = $derived(Object.fromEntries(Object.keys(helps).map((option) => [option, null])));
</script>

<div class="stack full-width">
  <Button icon={Sprout} pressed={isOn} onclick={() => onchange({ ...own, ...(isOn ? asTheTable : helps) })}>
    {t('Easier, for a child')}
  </Button>
</div>
