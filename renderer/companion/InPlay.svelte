<script lang="ts">
  import Banana from '@lucide/svelte/icons/banana';
  import type { Companion } from '../../shared/bananagrams/companion/game.ts';
  import { stillIn } from '../../shared/bananagrams/companion/state.ts';
  import { isRace } from '../../shared/bananagrams/setup.ts';
  import type { TableClient } from '../table/client.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { dialogs } from '../ui/dialogs.svelte.ts';
  import { answerStep } from './steps.ts';

  const { client }: { client: TableClient<Companion> } = $props();
  const { way } = $derived(client.game.plan);
  const players = $derived(stillIn(client.game));
  const call = (): void => answerStep(client, { type: 'bananas' });

  const isInDialog = (): boolean => dialogs.open.length > 0;
  const isOnButton = ({ target }: Event): boolean => target instanceof Element && target.closest('button') !== null;

  /** The keys that work the browser, a screen reader and the buttons keep their jobs. */
  function slap(event: KeyboardEvent): void {
    const { key, repeat, ctrlKey, metaKey, altKey } = event;
    if (repeat || ctrlKey || metaKey || altKey || ['Tab', 'Shift', 'Insert', 'CapsLock'].includes(key) || isInDialog())
      return;
    if (isOnButton(event) && ['Enter', ' '].includes(key) && document.querySelector(':focus-visible')) return;
    event.preventDefault();
    call();
  }
</script>

<svelte:window onkeydown={slap} onpointerdown={(event) => isOnButton(event) || isInDialog() || call()} />

<div class="choices">
  {#if isRace(way) && players.length === 1}
    <Button onclick={() => answerStep(client, { type: 'take-win' })}>{players.map(client.nameOf)} takes the win</Button>
  {:else}
    <Button onclick={() => answerStep(client, { type: 'stop' })}>{isRace(way) ? 'Stalemate' : 'Give up'}</Button>
  {/if}
  <Button look="primary" icon={Banana} onclick={call}>Bananas!</Button>
</div>
