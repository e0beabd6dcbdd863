<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Button from '../ui/Button.svelte';
  import { DIGITAL_KINDS, GAME_NAMES, isTableside } from '../ui/game-names.ts';
  import type { Sitting } from './sitting.svelte.ts';

  interface Props {
    sitting: Pick<Sitting, 'table' | 'seats' | 'rematch' | 'goHome'>;
    /** For the rematch, where they should differ from this game's. */
    options?: unknown;
    /** What to call it. */
    again?: string;
  }

  /** The ways on from a finished game. A rematch and a switch of game both keep the seats. */
  const { sitting, options, again = 'Rematch' }: Props = $props();
  const { table, seats } = $derived(sitting);
  const canSwitch = $derived(table.next === null && !isTableside(table.kind));
</script>

<Button onclick={() => sitting.goHome()}>Home</Button>
{#if seats.length > 0}
  {#each DIGITAL_KINDS.filter((kind) => kind !== table.kind && canSwitch) as kind (kind)}
    <Button onclick={() => void sitting.rematch({ kind })}>Play {GAME_NAMES[kind].title}</Button>
  {/each}
  <Button look="primary" icon={RotateCcw} onclick={() => void sitting.rematch({ options })}>
    {table.next === null ? again : 'Join the next game'}
  </Button>
{/if}
