<script lang="ts">
  import Gavel from '@lucide/svelte/icons/gavel';
  import type { Scorekeeper } from '../../../shared/scrabble/scorekeeper/game.ts';
  import Verdict from '../../frame/Verdict.svelte';
  import { t } from '../../locale/messages.ts';
  import { describeVerdict } from '../../scrabble/common/wording.ts';
  import type { TableClient } from '../../table/client.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { container } from '../../ui/container.ts';
  import type { Ruling } from './ruling.svelte.ts';

  /** The verdict over the board. With `onclose` it can be dismissed or overruled. */
  const { client, ruling, onclose }: { client: TableClient<Scorekeeper>; ruling: Ruling; onclose?: () => void } =
    $props();
  const { line, verdict, words, byList = false } = $derived(ruling);
  const play = $derived(client.game.turns[line]);

  function overrule(good: boolean | null): void {
    void client.act({ type: 'overrule', turn: client.game.turn, line, by: verdict.by, good });
  }
</script>

<div class="cover" {@attach container} {@attach (cover) => cover.scrollIntoView({ block: 'nearest' })}>
  {#if verdict.overruled}
    <strong role="status"><Gavel size="1em" /> {t('Overruled by the table')}</strong>
  {/if}
  <div class="verdict">
    <Verdict
      {words}
      {byList}
      language={client.table.words.language}
      good={verdict.good}
      named={verdict.good ? [] : verdict.named}
    />
  </div>
  {#if onclose}
    <div class="row">
      {#if play && 'verdict' in play}<p>{describeVerdict(play, client.nameOf)}</p>{/if}
      <Button label={t('Undo the challenge')} onclick={() => overrule(null)}>{t('Undo')}</Button>
      <Button once onclick={() => overrule(!verdict.good)}>{t('Overrule')}</Button>
      <Button look="primary" shortcut="Escape" onclick={onclose}>{t('OK')}</Button>
    </div>
  {/if}
</div>

<style>
  .cover {
    position: absolute;
    inset: 0;
    z-index: 4;
    display: flex;
    flex-direction: column;
    border-radius: inherit;
    overflow: hidden;
    background: var(--felt);
    contain: size layout;
  }
  strong {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    padding: 0.35em;
    background: var(--marker);
    color: var(--tile-ink);
    font-size: max(1rem, min(6.5 * var(--cqw), 8 * var(--cqh)));
    font-weight: 900;
  }
  .verdict {
    position: relative;
    flex: 1;
  }
  .row {
    justify-content: center;
    gap: 0.3rem;
    padding: 0.5rem 0;
  }
  p {
    flex-basis: 100%;
    padding: 0 0.5rem 0.2rem;
    color: var(--on-felt);
    font-size: clamp(0.85rem, 2.8vmin, 1.5rem);
    font-weight: 800;
    text-align: center;
  }
</style>
