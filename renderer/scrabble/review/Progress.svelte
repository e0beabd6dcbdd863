<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { t } from '../../locale/messages.ts';
  import { announce } from '../../ui/accessibility.ts';
  import Button from '../../ui/Button.svelte';
  import { notify } from '../../ui/notice.svelte.ts';
  import { onChange } from '../../ui/on-change.svelte.ts';
  import { describeRefusal } from '../../ui/refusals.ts';
  import type { Refinement } from './refinement.svelte.ts';

  const { refinement }: { refinement: Refinement } = $props();
  const { total, isRunning, refusal } = $derived(refinement);
  const done = $derived(refinement.answers.size);
  const FINISHED = t('Every move checked');

  onChange(
    () => refusal,
    () => refusal && notify(describeRefusal(refusal), 'refusal'),
  );
  onChange(
    () => done === total,
    () => announce(FINISHED),
  );
</script>

{#if done < total}
  <label class="small">
    <span>
      {isRunning
        ? t('Looking deeper: {done} of {total}', { done, total })
        : t('Stopped at {done} of {total}', { done, total })}
    </span>
    <progress value={done} max={total}></progress>
  </label>
  <Button
    icon={isRunning ? Pause : Play}
    label={isRunning ? t('Stop looking deeper') : t('Go on looking deeper')}
    once
    onclick={() => (isRunning ? refinement.stop() : refinement.start())}
  />
{:else if total > 0}
  <p class="one-row small"><Check size={18} strokeWidth={3} />{FINISHED}</p>
{/if}

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    flex: 0 1 10.5rem;
    gap: 0.15rem;
    min-width: 0;
    line-height: 1.1;
  }
  progress {
    width: 100%;
    height: 0.45rem;
    overflow: hidden;
    border: 0;
    border-radius: 1rem;
    background: var(--paper);
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: var(--accent-ink);
  }
  progress::-moz-progress-bar {
    background: var(--accent-ink);
  }
  p {
    gap: 0.25rem;
    padding-right: 0.25rem;
  }
</style>
