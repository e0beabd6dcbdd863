<script lang="ts">
  import type { Drill } from '../../../shared/protocol/practice.ts';
  import Locked from '../../dictionary/Locked.svelte';
  import { useHost } from '../../link/host-client.svelte.ts';
  import { t } from '../../locale/messages.ts';
  import { describeRefusal } from '../../ui/refusals.ts';
  import DrillPage from './DrillPage.svelte';
  import PlayCard from './PlayCard.svelte';
  import { Round } from './round.svelte.ts';
  import RoundOver from './RoundOver.svelte';
  import WordCard from './WordCard.svelte';

  /** Round after round of one drill. */
  const { drill, list }: { drill: Drill; list: string } = $props();
  const host = useHost();
  const isOpen = $derived(host.view?.house.mayLookUp !== false);
  let rounds = $state(0);

  async function deal(): Promise<Round | string> {
    const dealt = await host.ask({ about: 'drill', drill, list });
    return dealt.ok ? new Round(host, drill, list, dealt.value) : describeRefusal(dealt.refusal);
  }
</script>

{#if isOpen}
  {#key rounds}
    {#await deal()}
      <DrillPage {drill}>
        <p class="card waiting" role="status">
          {drill === 'missed-plays' ? t('Going through your games…') : t('Shuffling the cards…')}
        </p>
      </DrillPage>
    {:then round}
      {#if typeof round === 'string'}
        <DrillPage {drill}><p class="card" role="alert">{round}</p></DrillPage>
      {:else}
        {const { card } = $derived(round)}
        {#if card?.kind === 'play'}
          {#key card}<PlayCard {round} position={card.position} />{/key}
        {:else}
          <DrillPage {drill} {round}>
            {#key round.place}
              {#if card}
                <WordCard {round} {card} />
              {:else}
                <RoundOver {drill} {list} grades={round.grades} onmore={() => rounds++} />
              {/if}
            {/key}
          </DrillPage>
        {/if}
      {/if}
    {/await}
  {/key}
{:else}
  <DrillPage {drill}><div class="card"><Locked /></div></DrillPage>
{/if}

<style>
  p {
    padding: 1.25rem;
  }
  /* Late, so that it does not flash by. */
  .waiting {
    animation: reveal 0s 0.3s backwards;
  }
</style>
