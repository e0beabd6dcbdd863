<script lang="ts">
  import type { MissedPlay, PlayChoice } from '../../../shared/scrabble/advice.ts';
  import { t } from '../../locale/messages.ts';
  import { announce, autofocus } from '../../ui/accessibility.ts';
  import Button from '../../ui/Button.svelte';
  import { describeMissingWords } from '../../ui/refusals.ts';
  import { describeAdvice, describeScore } from '../common/wording.ts';
  import TryPlay from '../play/TryPlay.svelte';
  import Answers from './Answers.svelte';
  import DrillBar from './DrillBar.svelte';
  import type { Round } from './round.svelte.ts';
  import { GRADE_WORDING } from './wording.ts';

  /** A turn from the person's own game. They may try until they find the play, though only the first try is graded. */
  const { round, position }: { round: Round; position: MissedPlay } = $props();
  const { equipment, board, rack, scored, goal } = $derived(position);
  const { marking } = $derived(round);
  let answer = $state.raw<PlayChoice>();
  let news = $state('');
  let isHinted = $state(false);

  const best = $derived(marking?.best?.kind === 'play' ? marking.best : undefined);
  const hint = $derived.by(() => {
    const [tile] = best?.tiles ?? [];
    return isHinted && best && tile ? ({ kind: 'start', at: best.at, length: best.length, tile } as const) : undefined;
  });

  function say(text: string): void {
    announce((news = text));
  }

  async function onplay(play: PlayChoice): Promise<void> {
    const marked = await round.attempt({ play });
    if (!marked) return;
    if (marked.notWords.length > 0) return say(describeMissingWords(marked.notWords.map((word) => word.join(''))));
    if (marked.grade !== 'right') return say(`${describeScore(play)} ${t('There is more to be had.')}`);
    answer = play;
    say(`${GRADE_WORDING.right} ${describeScore(play)}`);
  }

  /** Help counts as a card not known, so it begins with an empty attempt. */
  async function showHint(): Promise<void> {
    if (marking ?? (await round.attempt({}))) isHinted = true;
    if (hint) say(describeAdvice(hint));
  }

  function showAnswer(): void {
    answer = best;
    if (best) say(describeScore(best));
  }
</script>

<TryPlay {equipment} {board} {rack} {hint} {answer} onplay={(play) => void onplay(play)}>
  {#snippet top()}<DrillBar drill="missed-plays" {round} />{/snippet}
  {#if answer && marking}
    <div class="card stack panel">
      <div class="one-row" {@attach (row) => row.querySelector('button')?.focus()}>
        <strong class="grow">{news}</strong>
        <Button look="primary" onclick={() => round.next()}>{t('Next')}</Button>
      </div>
      {#if best && best.word !== answer.word}
        <p class="small soft">
          {t('The computer’s play was {word}, for {score}.', { word: best.word.toUpperCase(), score: best.score })}
        </p>
      {/if}
      <Answers words={marking.words} />
    </div>
  {:else}
    <div class="card one-row panel">
      <p class="grow" tabindex="-1" {@attach autofocus}>
        <strong>{t('Score {goal} or more.', { goal })}</strong>
        <span class="small soft">{news || t('You scored {scored} here.', { scored })}</span>
      </p>
      {#if isHinted}
        <Button once onclick={showAnswer}>{t('Show me')}</Button>
      {:else}
        <Button once onclick={() => void showHint()}>{t('Hint')}</Button>
      {/if}
    </div>
  {/if}
</TryPlay>

<style>
  .panel {
    align-self: start;
    padding: 0.5rem 0.75rem;
  }
  p span {
    display: block;
  }
</style>
