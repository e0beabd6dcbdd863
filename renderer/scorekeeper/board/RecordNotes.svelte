<script lang="ts">
  import type { Source, View } from '../../../shared/scrabble/scorekeeper/schemas.ts';
  import { t } from '../../locale/messages.ts';
  import type { NameOf } from '../../table/seats.ts';
  import { describeGame, describeNote } from '../sheet/record-wording.ts';

  /** What an opened record says that belongs to no one turn. */
  const { game, nameOf }: { game: View; nameOf: NameOf } = $props();
  const { title, description, notes = [], endNotes = [], lastRacks } = $derived<Partial<Source>>(game.source ?? {});
  const racks = $derived(lastRacks?.after === game.turns.length ? lastRacks.racks : []);
  const paragraphs = $derived(
    [
      description && describeGame(description),
      ...notes.map(describeNote),
      ...endNotes.map((note) => t('At the end: {note}', { note: describeNote(note) })),
      ...racks.map(
        (rack, seat) => rack.length > 0 && t('{name} holds {tiles}.', { name: nameOf(seat), tiles: rack.join(' ') }),
      ),
    ].filter(Boolean),
  );
</script>

{#if title || paragraphs.length > 0}
  <section class="small" aria-label={t('About this record')}>
    {#if title}<p><strong>{title}</strong></p>{/if}
    {#each paragraphs as paragraph, index (index)}<p>{paragraph}</p>{/each}
  </section>
{/if}

<style>
  section {
    padding: 0.4rem 0.6rem;
    border-radius: 10px;
    background: var(--paper-sunk);
    white-space: pre-line;
  }
</style>
