<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
  import type { HintStep } from '../../shared/core/hints.ts';
  import type { HintView } from '../../shared/protocol/views.ts';
  import { t } from '../locale/messages.ts';
  import { focusBoard } from '../ui/accessibility.ts';
  import Button from '../ui/Button.svelte';
  import { nextHintStep } from './hints.ts';

  interface Props {
    hint: HintView<{ readonly kind: string }> | null;
    onask: (step: HintStep) => void;
    /** Lays the tiles out, where the hint has shown a whole play. */
    onlay: (() => void) | undefined;
  }

  const { hint, onask, onlay }: Props = $props();
  const step = $derived(nextHintStep(hint));

  function lay(): void {
    onlay?.();
    // So that Enter plays the tiles, and does not lay them out again.
    focusBoard();
  }
</script>

{#if onlay}
  <Button look="tool" icon={WandSparkles} onclick={lay}>{t('Lay it out')}</Button>
{:else if step !== undefined}
  <Button
    look="tool"
    icon={Lightbulb}
    disabledBecause={hint?.status === 'thinking' ? t('Still looking.') : undefined}
    onclick={() => onask(step)}
  >
    {[t('Hint'), t('More'), t('Show me')][step - 1]}
  </Button>
{/if}
