<script lang="ts">
  import Rocket from '@lucide/svelte/icons/rocket';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { MULTIPLIERS } from '../../../shared/scrabble/constants.ts';
  import type { SeatOptions } from '../../../shared/scrabble/model.ts';
  import Picker from '../../ui/form/Picker.svelte';
  import { formatMultiplier } from '../common/handicap.ts';

  const { own, onchange }: { own: SeatOptions; onchange: (own: SeatOptions) => void } = $props();
  const { headStart = 0, multiplier = 1 } = $derived(own);
  // A program may have chosen a figure that is not among the usual ones.
  const headStarts = $derived([...new Set([0, 25, 50, 100, 150, headStart])].sort((a, b) => a - b));
</script>

<Picker
  label="Head start"
  icon={Rocket}
  value={headStart}
  choices={headStarts.map((points) => [points, points === 0 ? 'None' : `+${points}`])}
  onchange={(points) => onchange({ ...own, headStart: points === 0 ? undefined : points })}
/>
<Picker
  label="Each play counts"
  icon={Sparkles}
  value={multiplier}
  choices={MULTIPLIERS.map((times) => [times, times === 1 ? 'Once' : formatMultiplier(times)])}
  onchange={(times) => onchange({ ...own, multiplier: times === 1 ? undefined : times })}
/>
