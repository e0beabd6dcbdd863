<script lang="ts">
  import type { Companion } from '../../shared/bananagrams/companion/game.ts';
  import { stillIn } from '../../shared/bananagrams/companion/state.ts';
  import type { Seat } from '../../shared/core/game.ts';
  import type { TableClient } from '../table/client.svelte.ts';
  import { autofocus } from '../ui/accessibility.ts';
  import Button from '../ui/Button.svelte';
  import { dialogs } from '../ui/dialogs.svelte.ts';
  import KeyCap from '../ui/KeyCap.svelte';
  import { answerStep } from './steps.ts';

  const { client }: { client: TableClient<Companion> } = $props();
  const players = $derived(stillIn(client.game));
  /** `null` while one tap is enough. */
  let several = $state.raw<readonly Seat[] | null>(null);

  function pick(seat: Seat): void {
    if (several) several = several.includes(seat) ? several.filter((other) => other !== seat) : [...several, seat];
    else answerStep(client, { type: 'name-callers', seats: [seat] });
  }

  function pickByNumber({ key, repeat }: KeyboardEvent): void {
    const seat = players[Number(key) - 1];
    if (seat !== undefined && !repeat && dialogs.open.length === 0) pick(seat);
  }
</script>

<svelte:window onkeydown={pickByNumber} />

<div class="choices" role="group" aria-label="Who called?" tabindex="-1" {@attach autofocus}>
  {#each players as seat, index (seat)}
    <Button
      look={several ? 'plain' : 'primary'}
      shortcut={String(index + 1)}
      pressed={several?.includes(seat)}
      onclick={() => pick(seat)}
    >
      <KeyCap key={String(index + 1)} />
      {client.nameOf(seat)}
    </Button>
  {/each}
</div>
<div class="choices">
  <Button onclick={() => answerStep(client, { type: 'undo' })}>Nobody: play on</Button>
  {#if several}
    <Button
      look="primary"
      disabledBecause={several.length > 0 ? undefined : 'Pick everyone who called.'}
      onclick={() => answerStep(client, { type: 'name-callers', seats: several ?? [] })}
    >
      Inspect them
    </Button>
  {:else}
    <Button onclick={() => (several = [])}>Several at once</Button>
  {/if}
</div>
