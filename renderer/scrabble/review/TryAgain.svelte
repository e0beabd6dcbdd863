<script lang="ts">
  import { itemAt } from '../../../shared/base/lists.ts';
  import type { Result } from '../../../shared/base/result.ts';
  import type { Refusal } from '../../../shared/protocol/refusals.ts';
  import type { Choice, Coaching } from '../../../shared/scrabble/advice.ts';
  import { multiplierOf } from '../../../shared/scrabble/fair-game.ts';
  import { scoresOf } from '../../../shared/scrabble/scorekeeper/sheet.ts';
  import { rich, t } from '../../locale/messages.ts';
  import Sentence from '../../locale/Sentence.svelte';
  import Button from '../../ui/Button.svelte';
  import { describeRefusal } from '../../ui/refusals.ts';
  import { playSound } from '../../ui/sounds.ts';
  import ButtonRow from '../common/ButtonRow.svelte';
  import type { ScrabbleClient } from '../common/client.ts';
  import { describeChoice } from '../common/wording.ts';
  import { whyNotExchange } from '../play/consequences.ts';
  import ExchangeDialog from '../play/ExchangeDialog.svelte';
  import TryPlay from '../play/TryPlay.svelte';
  import Header from './Header.svelte';
  import { isMiss, type GradedMove } from './moves.ts';
  import Scores from './Scores.svelte';
  import Verdict from './Verdict.svelte';
  import { describeProgress } from './wording.ts';

  interface Props {
    client: ScrabbleClient;
    move: GradedMove;
    ask: (move: number, tried: Choice) => Promise<Result<Coaching, Refusal>>;
    /** Goes on to this player's next miss, if there is one. */
    onnext: (() => void) | undefined;
    onclose: () => void;
  }

  /** The position before a move, with the answer hidden. Key it on the move. */
  const { client, move, ask, onnext, onclose }: Props = $props();
  const { number, turn, coaching: inGame } = $derived(move.graded);
  const { game, nameOf } = $derived(client);
  const before = $derived({
    ...game,
    turns: game.turns.slice(0, move.index),
    bagSize: turn.bagSize,
    toMove: turn.seat,
  });
  const scores = $derived(scoresOf(game.setup, before.turns));

  let screen: TryPlay | undefined = $state();
  let attempt = $state.raw<Result<Coaching, Refusal> | 'waiting'>();
  let hasGivenUp = $state(false);
  let isExchanging = $state(false);
  const answered = $derived(attempt === 'waiting' ? undefined : attempt);
  const isPhony = $derived(answered?.ok && answered.value.reasons.some(({ code }) => code === 'not-a-word'));
  const tried = $derived(answered?.ok && !isPhony ? answered.value : undefined);
  const isOver = $derived(hasGivenUp || (tried !== undefined && !isMiss(tried)));
  const answer = $derived(hasGivenUp ? itemAt((tried ?? inGame).best, 0) : tried?.done);
  const whyWait = $derived(attempt === 'waiting' ? t('Your last try is still being graded.') : undefined);

  async function grade(choice: Choice): Promise<void> {
    if (choice.kind !== 'play') screen?.recall();
    attempt = 'waiting';
    attempt = await ask(number, choice);
    if (tried?.grade === 'best') playSound('bingo');
  }

  function focusMainButton(actions: HTMLElement): void {
    actions.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  }

  function startOver(): void {
    attempt = undefined;
    hasGivenUp = false;
    screen?.recall();
  }
</script>

<TryPlay
  bind:this={screen}
  equipment={game.setup}
  multiplier={multiplierOf(game.setup, turn.seat)}
  board={turn.board}
  rack={turn.rack}
  onplay={grade}
  disabledBecause={whyWait}
  answer={answer && (answer.kind === 'play' ? answer : { tiles: [], score: 0 })}
>
  {#snippet top()}
    <Header title={t('Move {number} again', { number: move.at + 1 })} back={t('Back to the review')} onback={onclose}>
      <span class="small">{t('{bagSize} in the bag', { bagSize: turn.bagSize })}</span>
    </Header>
  {/snippet}

  <div class={['card panel', { laying: !answer }]}>
    <div class="stack said" role="status" aria-label={t('Your try')}>
      {#if answer && hasGivenUp}
        {#snippet best()}<strong>{describeChoice(answer)}</strong>{/snippet}
        <p><Sentence parts={rich('The best move is {best}.', { best })} /></p>
        {#if answer.masked}
          <p class="small soft">
            {t('It makes a word that may offend, so its letters are hidden.')}
          </p>
        {/if}
      {:else if tried}
        <Verdict {turn} choice={tried.done} coaching={tried} {nameOf} />
        <p><strong>{describeProgress(tried, inGame)}</strong></p>
      {:else if attempt === 'waiting'}
        <p>{t('Grading your move…')}</p>
      {:else if answered?.ok === false}
        <p>{describeRefusal(answered.refusal)}</p>
      {:else if isPhony}
        <p>{t('That makes a word not in the list.')}</p>
      {:else}
        <p>
          {#if inGame.grade === 'best'}{t('See how another move compares.')}
          {:else if turn.done.kind === 'play'}
            {#snippet play()}<strong>{describeChoice(turn.done)}</strong>{/snippet}
            <Sentence parts={rich('Can you beat {play}?', { play })} />
          {:else}{t('Can you find a better move?')}{/if}
        </p>
        <div class="scores"><Scores seats={client.table.seats} {scores} label={t('Scores before this move')} /></div>
      {/if}
    </div>
    <div class="actions" {@attach answer && focusMainButton}>
      <ButtonRow>
        {#if answer}
          <Button look={isOver ? 'plain' : 'primary'} onclick={startOver}>{t('Try another')}</Button>
          {#if !hasGivenUp && tried?.grade !== 'best'}
            <Button onclick={() => (hasGivenUp = true)}>
              {t('Show the best')}
            </Button>
          {/if}
          <Button look={isOver ? 'primary' : 'plain'} once onclick={onnext ?? onclose}>
            {onnext ? t('Next miss') : t('Done')}
          </Button>
        {:else}
          <Button disabledBecause={whyWait ?? whyNotExchange(before)} onclick={() => (isExchanging = true)}>
            {t('Exchange')}
          </Button>
          <Button disabledBecause={whyWait} onclick={() => grade({ kind: 'pass' })}>{t('Pass')}</Button>
          <Button onclick={() => (hasGivenUp = true)}>{t('Show the best')}</Button>
        {/if}
      </ButtonRow>
    </div>
  </div>
</TryPlay>

{#if isExchanging}
  <ExchangeDialog
    tiles={turn.rack.map((face, id) => ({ id, face }))}
    game={before}
    onexchange={(tiles) => void grade({ kind: 'exchange', tiles })}
    onclose={() => (isExchanging = false)}
  />
{/if}

<style>
  .panel {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    gap: 0.5rem;
    padding: 0.6rem 0.75rem;
  }
  .said {
    gap: 0.4rem;
  }
  .laying .said {
    flex: 1;
    align-content: center;
    text-align: center;
  }
  .actions {
    position: sticky;
    bottom: -3px;
    padding-bottom: 3px;
    background: var(--paper);
  }
  @media (max-width: 365px) {
    .actions {
      --button-gap: 0.25rem;
      font-size: 0.8rem;
    }
  }
  @media (orientation: landscape) and (min-height: 501px) {
    .panel {
      align-self: start;
    }
  }
  /* Beside a rack, a short screen has room for one line and the buttons. */
  @media (max-height: 700px) {
    .laying {
      gap: 0.1rem;
      padding: 0.15rem 0.3rem 0.1rem;
      font-size: 0.9rem;
    }
    .scores {
      display: none;
    }
  }
</style>
