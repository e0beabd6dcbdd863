<script lang="ts">
  import type { Drill } from '../../../shared/protocol/practice.ts';
  import Locked from '../../dictionary/Locked.svelte';
  import Page from '../../frame/Page.svelte';
  import { useHost } from '../../link/host-client.svelte.ts';
  import { t } from '../../locale/messages.ts';
  import { describeRefusal } from '../../ui/refusals.ts';
  import DrillBar from './DrillBar.svelte';
  import PlayCard from './PlayCard.svelte';
  import { Round } from './round.svelte.ts';
  import RoundOver from './RoundOver.svelte';
  import WordCard from './WordCard.svelte';

  /** Round after round of one drill. */
  const { drill, list }: { drill: Drill; list: string } = $props();
  const host = useHost();
  const isOpen = $derived(host.view?.house.mayLookUp !== false);
  let round = $state.raw<Round>();
  let refusal = $state<string>();
  const card = $derived(round?.card);

  async function deal(): Promise<void> {
    round = refusal = undefined;
    const dealt = await host.ask({ about: 'drill', drill, list });
    if (dealt.ok) round = new Round(host, drill, list, dealt.value);
    else refusal = describeRefusal(dealt.refusal);
  }

  $effect(() => {
    if (isOpen) void deal();
    else round = undefined;
  });
</script>

{#if round && card?.kind === 'play'}
  {#key card}<PlayCard {round} position={card.position} />{/key}
{:else}
  <Page>
    {#snippet heading()}<DrillBar {drill} {round} />{/snippet}
    <div class="stack full-width">
      {#if !isOpen}
        <div class="card"><Locked /></div>
      {:else if round && card && card.kind !== 'play'}
        {#key round.place}<WordCard {round} {card} />{/key}
      {:else if round}
        <RoundOver {drill} {list} grades={round.grades} onmore={() => void deal()} />
      {:else if refusal}
        <p class="card" role="alert">{refusal}</p>
      {:else}
        <p class="card waiting" role="status">
          {drill === 'missed-plays' ? t('Going through your games…') : t('Shuffling the cards…')}
        </p>
      {/if}
    </div>
  </Page>
{/if}

<style>
  .stack {
    --button-height: 3.2rem;
    width: min(100%, 34rem);
    margin: 0 auto;
  }
  p {
    padding: 1.25rem;
  }
  /* Late, so that it does not flash by. */
  .waiting {
    animation: reveal 0s 0.3s backwards;
  }
</style>
