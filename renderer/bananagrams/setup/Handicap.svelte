<script lang="ts" generics="Own extends Pick<SeatOptions, 'tiles' | 'shortestWord'>">
  import Layers from '@lucide/svelte/icons/layers';
  import Ruler from '@lucide/svelte/icons/ruler';
  import { SHORTEST_WORDS, type Way } from '../../../shared/bananagrams/constants.ts';
  import type { SeatOptions } from '../../../shared/bananagrams/model.ts';
  import { WAY_RULES } from '../../../shared/bananagrams/setup.ts';
  import { t } from '../../locale/messages.ts';
  import { withTableDefault } from '../../ui/form/choices.ts';
  import Picker from '../../ui/form/Picker.svelte';
  import { countTiles } from '../common/wording.ts';

  const { way, own, onchange }: { way: Way; own: Own; onchange: (own: Own) => void } = $props();
  const { seatOptions } = $derived(WAY_RULES[way]);
  const DEALS = [5, 7, 9, 11, 15, 18, 21, 25, 30];
</script>

{#if seatOptions.includes('tiles')}
  <Picker
    label={t('Tiles dealt')}
    icon={Layers}
    value={own.tiles}
    choices={withTableDefault(DEALS.map((count) => [count, countTiles(count)] as const))}
    onchange={(tiles: number | null) => onchange({ ...own, tiles })}
  />
{/if}
{#if seatOptions.includes('shortestWord')}
  <Picker
    label={t('Shortest word')}
    icon={Ruler}
    value={own.shortestWord}
    choices={withTableDefault(
      SHORTEST_WORDS.slice(1).map((length) => [length, t('{length} letters', { length })] as const),
    )}
    onchange={(shortestWord: number | null) => onchange({ ...own, shortestWord })}
  />
{/if}
