<script lang="ts">
  import Square from '@lucide/svelte/icons/square';
  import Timer from '@lucide/svelte/icons/timer';
  import { on } from 'svelte/events';
  import type { Scorekeeper } from '../../../shared/scrabble/scorekeeper/game.ts';
  import { t } from '../../locale/messages.ts';
  import type { TableClient } from '../../table/client.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import KeyCap from '../../ui/KeyCap.svelte';
  import Disagreement from './Disagreement.svelte';
  import { pressClock, pressLabel, stopClock } from './press.ts';

  interface Props {
    client: TableClient<Scorekeeper>;
    compact?: boolean;
    /** On a screen whose main button is another, and whose Tab key moves the focus. */
    secondary?: boolean;
  }

  const { client, compact = false, secondary = false }: Props = $props();
</script>

<!-- A press here must not take the focus from a word that is half typed. -->
<div
  class="stack"
  role="group"
  aria-label={t('Clock')}
  {@attach (bar) => on(bar, 'mousedown', (event) => event.preventDefault())}
>
  <Disagreement {client} />
  <div class={['buttons', { compact }]}>
    <Button
      look={secondary ? 'plain' : 'primary'}
      once
      icon={Timer}
      shortcut={secondary ? undefined : 'Tab'}
      onclick={() => pressClock(client)}
    >
      {pressLabel(client)}
      {#if !secondary}<KeyCap key="Tab" />{/if}
    </Button>
    {#if client.game.stoppedAt === null}
      <Button look="tool" icon={Square} onclick={() => stopClock(client)}>{t('Stop')}</Button>
    {/if}
  </div>
</div>

<style>
  .stack {
    gap: 0.4rem;
  }
  .buttons {
    display: flex;
    gap: 0.4rem;
    height: 4rem;
    font-size: 1.35rem;
  }
  .compact {
    height: var(--target);
    font-size: 1.1rem;
  }
  .buttons > :global(:first-child) {
    flex: 1;
    min-width: 0;
  }
  .buttons > :global(:not(:first-child)) {
    width: 4rem;
  }
</style>
