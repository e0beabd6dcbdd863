<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { onDestroy } from 'svelte';
  import type { Result } from '../../../shared/base/result.ts';
  import type { Answers } from '../../../shared/protocol/questions.ts';
  import type { Refusal } from '../../../shared/protocol/refusals.ts';
  import { useHost } from '../../link/host-client.svelte.ts';
  import { autofocus } from '../../ui/accessibility.ts';
  import Button from '../../ui/Button.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { describeRefusal } from '../../ui/refusals.ts';
  import type { ScrabbleClient } from '../common/client.ts';

  const { client, onclose }: { client: ScrabbleClient; onclose: () => void } = $props();
  const host = useHost();
  const moves = import('./ReviewedMoves.svelte');
  const id = $derived(client.table.id);
  let answer = $state.raw<Result<Answers['review'], Refusal>>();
  const whyEmpty = $derived(
    client.game.turns.length === 0
      ? 'No moves were made in this game.'
      : 'No move can be reviewed: that needs its whole rack, and a word list in the language of the game.',
  );
  let isOpen = true;
  onDestroy(() => (isOpen = false));

  async function ask(table: number): Promise<void> {
    answer = undefined;
    const given = await host.ask({ about: 'review', table });
    if (isOpen && table === id) answer = given;
  }

  $effect(() => void ask(id));
</script>

<main class="stack">
  <header class="row full-width">
    <Button icon={ArrowLeft} label="Back to the {client.game.result ? 'result' : 'game'}" onclick={onclose} />
    <h1 tabindex="-1" {@attach autofocus}>Review</h1>
  </header>
  {#if answer?.ok && answer.value.length > 0}
    {const review = $derived(answer.value)}
    <Lazy module={moves}>
      {#snippet children(ReviewedMoves)}
        <ReviewedMoves game={client.game} seats={client.table.seats} own={client.seats} {review} />
      {/snippet}
    </Lazy>
  {:else}
    <div class="card row full-width wait" role="status">
      {#if answer?.ok === false}
        {describeRefusal(answer.refusal)}
        <Button onclick={() => ask(id)}>Try again</Button>
      {:else}
        {answer ? whyEmpty : 'Going through the game…'}
      {/if}
    </div>
  {/if}
</main>
<Notice />

<style>
  main {
    align-items: start;
    justify-content: center;
    gap: 0.6rem 1.25rem;
    padding: clamp(4px, 1.5vmin, 1rem);
  }
  h1 {
    font-size: 1.5rem;
  }
  .wait {
    padding: 1.25rem;
  }
  @media (orientation: landscape) {
    main {
      grid-template-columns: minmax(0, calc(100dvh - 5.25rem)) clamp(19rem, 34vw, 26rem);
    }
  }
</style>
