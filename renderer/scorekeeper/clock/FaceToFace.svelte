<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Scorekeeper } from '../../../shared/scrabble/scorekeeper/game.ts';
  import type { TableClient } from '../../table/client.svelte.ts';
  import PauseCover from '../../table/PauseCover.svelte';
  import type { ChallengeFlow } from '../challenge/challenge-flow.svelte.ts';
  import RulingOverlay from '../challenge/RulingOverlay.svelte';
  import ClockFace from './ClockFace.svelte';
  import Disagreement from './Disagreement.svelte';

  interface Props {
    client: TableClient<Scorekeeper>;
    challenge: ChallengeFlow;
    /** The buttons that lead to the sheet, and the menu. */
    bar: Snippet;
    onend: () => void;
  }

  /** A table's clock, over the whole screen, for as long as the game lasts. */
  const { client, challenge, bar, onend }: Props = $props();
  const { game, table } = $derived(client);
  const ruling = $derived(challenge.ruling.current);

  // A table that keeps its score on paper is not shown two noughts.
  const players = $derived(
    table.seats.map(({ colour, avatar }, seat) => ({
      colour,
      avatar,
      score: game.turns.length > 0 ? game.scores[seat] : undefined,
    })),
  );
</script>

{#snippet cover()}
  {#if table.pause}
    <PauseCover pause={table.pause} onresume={() => client.resume()} />
  {:else if ruling}
    <RulingOverlay {client} {ruling} onclose={() => (challenge.ruling.current = null)} />
  {/if}
{/snippet}

<ClockFace
  {client}
  {players}
  hasForfeit={game.setup.rules.forfeitOnTime ?? false}
  onchallenge={() => challenge.begin()}
  {onend}
  exits={bar}
  cover={table.pause || ruling ? cover : undefined}
>
  {#snippet note()}<Disagreement {client} />{/snippet}
</ClockFace>
