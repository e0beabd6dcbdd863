<script lang="ts">
  import Gavel from '@lucide/svelte/icons/gavel';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { Command, PlayLine } from '../../../shared/scrabble/scorekeeper/schemas.ts';
  import { t } from '../../locale/messages.ts';
  import { mainWord } from '../../scrabble/common/wording.ts';
  import Button from '../../ui/Button.svelte';
  import type { WayProps } from '../sheet/way.svelte.ts';

  interface Props extends Pick<WayProps, 'client'> {
    line: number;
    play: PlayLine;
    onchange: (command: Command) => void;
    onkeep: () => void;
  }

  /** Asks what became of a play that the sheet has and the photo lacks. */
  const { client, line, play, onchange, onkeep }: Props = $props();
  const { game, table, nameOf } = $derived(client);
  const { turn } = $derived(game);
  const by = $derived(play.verdict?.by ?? (play.seat + 1) % table.seats.length);
</script>

<p>
  {t('The sheet has {word} for {name}, worth {points}. What became of it?', {
    word: mainWord(play),
    name: nameOf(play.seat),
    points: play.score.total,
  })}
</p>
<div class="big-buttons">
  <Button icon={Gavel} once onclick={() => onchange({ type: 'overrule', turn, line, by, good: false })}>
    {t('Challenged off')}
  </Button>
  <Button icon={Undo2} once onclick={() => onchange({ type: 'remove', turn, line, anyway: true })}>
    {t('Taken back')}
  </Button>
</div>
<Button look="quiet" once onclick={onkeep}>{t('It is still there')}</Button>

<style>
  p {
    text-align: center;
  }
</style>
