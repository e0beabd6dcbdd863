<script lang="ts">
  import Banana from '@lucide/svelte/icons/banana';
  import Gavel from '@lucide/svelte/icons/gavel';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { Companion } from '../../shared/bananagrams/companion/game.ts';
  import type { Move } from '../../shared/bananagrams/companion/schemas.ts';
  import { stillIn } from '../../shared/bananagrams/companion/state.ts';
  import { isRace } from '../../shared/bananagrams/setup.ts';
  import { itemAt } from '../../shared/base/lists.ts';
  import type { Seat } from '../../shared/core/game.ts';
  import { splitWords } from '../../shared/words/verdict.ts';
  import { t } from '../locale/messages.ts';
  import type { TableClient } from '../table/client.svelte.ts';
  import { autofocus } from '../ui/accessibility.ts';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import { dialogs } from '../ui/dialogs.svelte.ts';
  import WordInput from '../ui/form/WordInput.svelte';
  import { listed } from '../ui/format.ts';
  import KeyCap from '../ui/KeyCap.svelte';
  import { answerStep, focusPrimary } from './steps.ts';

  /** The controls for one step of a round. The screen re-creates them at each step, which clears what was typed. */
  const { client }: { client: TableClient<Companion> } = $props();
  const { stage, plan } = $derived(client.game);
  const players = $derived(stillIn(client.game));

  /** The callers picked so far, or `null` while one tap names the only caller. */
  let several = $state.raw<readonly Seat[] | null>(null);
  let doubtful = $state('');
  const hasDoubts = $derived(splitWords(doubtful).length > 0);
  const longestWords = $state<string[]>([]);

  /** At Split, hands that reach for the tiles brush the keys. No grid is done this soon. */
  const TOO_SOON_MS = 2000;
  const isTooSoon = $derived(
    stage.name === 'playing' && plan.way !== 'cooperative' && client.now - stage.splitAt < TOO_SOON_MS,
  );

  /** Any key is Bananas, except those that work the browser, the volume or a screen reader. */
  const NOT_A_CALL = /^(Tab|Shift|Insert|CapsLock|F\d+|Audio.+|Media.+)$/;
  /** A click leaves the focus on its button, as on Menu. Space and Enter press a button only for those who use Tab. */
  let isPointing = false;

  const answer = (move: Move): void => answerStep(client, move);
  const pass = (): void => answer({ type: 'pass' });
  const fail = (): void => answer({ type: 'rotten' });

  const isInDialog = (): boolean => dialogs.open.length > 0;
  const isOnButton = ({ target }: Event): boolean => target instanceof Element && target.closest('button') !== null;

  function call(): void {
    if (!isTooSoon) answer({ type: 'bananas' });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Tab') isPointing = false;
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || isInDialog()) return;
    if (stage.name === 'playing') return callByKey(event);
    // A French keyboard's top row gives digits only with Shift, so the key's place counts too.
    const seat = players[Number(/^Digit(\d)$/.exec(event.code)?.[1] ?? event.key) - 1];
    if (stage.name === 'called' && seat !== undefined) pickCaller(seat);
  }

  function onpointerdown(event: PointerEvent): void {
    isPointing = true;
    if (stage.name === 'playing' && !isOnButton(event) && !isInDialog()) call();
  }

  function callByKey(event: KeyboardEvent): void {
    const pressesButton = isOnButton(event) && ['Enter', ' '].includes(event.key) && !isPointing;
    if (pressesButton || NOT_A_CALL.test(event.key)) return;
    event.preventDefault();
    call();
  }

  function pickCaller(seat: Seat): void {
    if (several) several = several.includes(seat) ? several.filter((other) => other !== seat) : [...several, seat];
    else answer({ type: 'name-callers', seats: [seat] });
  }

  function judge(event: SubmitEvent): void {
    event.preventDefault();
    answer(hasDoubts ? { type: 'judge', line: doubtful } : { type: 'pass' });
  }

  /** Enter goes on to the next player's field, and compares after the last. */
  function compare(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const fields = [...event.currentTarget.querySelectorAll('input')];
    const next = fields.find((_, index) => fields[index - 1] === document.activeElement);
    if (next) next.focus();
    else answer({ type: 'compare', lines: fields.map((_, index) => longestWords[index] ?? '') });
  }
</script>

<svelte:window {onkeydown} {onpointerdown} />

{#if stage.name === 'playing'}
  <div class="choices">
    {#if isRace(plan.way) && players.length === 1}
      <Button onclick={() => answer({ type: 'take-win' })}>
        {t('{name} takes the win', { name: listed(players.map(client.nameOf)) })}
      </Button>
    {:else}
      <Button onclick={() => answer({ type: 'stop' })}>{isRace(plan.way) ? t('Stalemate') : t('Give up')}</Button>
    {/if}
    <Button
      look="primary"
      icon={Banana}
      disabledBecause={isTooSoon ? t('The round has only just begun.') : undefined}
      onclick={call}
    >
      {t('Bananas!')}
    </Button>
  </div>
{:else if stage.name === 'called'}
  <div class="choices" role="group" aria-label={t('Who called?')} tabindex="-1" {@attach autofocus}>
    {#each players as seat, index (seat)}
      <Button
        look={several ? 'plain' : 'primary'}
        shortcut={String(index + 1)}
        pressed={several?.includes(seat)}
        onclick={() => pickCaller(seat)}
      >
        <KeyCap key={String(index + 1)} />
        <Avatar {...itemAt(client.table.seats, seat)} size="1.6em" />
        {client.nameOf(seat)}
      </Button>
    {/each}
  </div>
  <div class="choices">
    <Button onclick={() => answer({ type: 'undo' })}>{t('Nobody: play on')}</Button>
    {#if several}
      <Button
        look="primary"
        disabledBecause={several.length > 0 ? undefined : t('Pick everyone who called.')}
        onclick={() => answer({ type: 'name-callers', seats: several ?? [] })}
      >
        {t('Inspect them')}
      </Button>
    {:else}
      <Button onclick={() => (several = [])}>{t('Several at once')}</Button>
    {/if}
  </div>
{:else if stage.name === 'inspection'}
  {#if stage.verdict}
    {const { good } = $derived(stage.verdict)}
    <div class="choices" {@attach focusPrimary}>
      <Button onclick={good ? fail : pass}>{good ? t('Rotten anyway') : t('Allow it anyway')}</Button>
      <Button look="primary" onclick={good ? pass : fail}>{good ? t('The grid is good') : t('Rotten banana')}</Button>
    </div>
  {:else}
    <form class="stack" onsubmit={judge}>
      <WordInput label={t('Doubtful words, if any')} bind:line={doubtful} />
      <div class="choices">
        <Button onclick={fail}>{t('Rotten banana')}</Button>
        <Button submit look="primary" icon={hasDoubts ? Gavel : undefined}>
          {hasDoubts ? t('Judge') : t('No doubts')}
        </Button>
      </div>
    </form>
  {/if}
{:else if stage.name === 'comparison'}
  {const { contenders, why } = $derived(stage)}
  <form class="stack" onsubmit={compare}>
    <div class="stack entries">
      {#each contenders as seat, index (seat)}
        {const name = $derived(client.nameOf(seat))}
        <div class="one-row">
          <Avatar {...itemAt(client.table.seats, seat)} />
          <WordInput
            label={t('{name}’s longest words', { name })}
            focused={index === 0}
            bind:line={() => longestWords[index] ?? '', (line) => (longestWords[index] = line)}
          />
          <Button
            look="tool"
            icon={Trophy}
            label={t('{name} wins', { name })}
            onclick={() => answer({ type: 'award', seats: [seat] })}
          >
            {t('Wins')}
          </Button>
        </div>
      {/each}
    </div>
    <div class="choices">
      <Button onclick={() => answer({ type: 'award', seats: why === 'tie' ? contenders : [] })}>
        {why === 'tie' ? t('Share the win') : t('Nobody wins')}
      </Button>
      <Button submit look="primary">{t('Compare')}</Button>
    </div>
  </form>
{/if}

<style>
  .entries {
    gap: 0.4rem;
    max-height: 30dvh;
    margin: -5px;
    padding: 5px;
    overflow-y: auto;
    font-size: 0.85em;
  }
</style>
