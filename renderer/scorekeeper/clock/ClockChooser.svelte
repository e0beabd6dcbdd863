<script lang="ts">
  import Timer from '@lucide/svelte/icons/timer';
  import { untrack } from 'svelte';
  import { sameData } from '../../../shared/base/json.ts';
  import { range } from '../../../shared/base/lists.ts';
  import { MAX_SEATS, MIN_SCOREKEEPER_SEATS } from '../../../shared/scrabble/constants.ts';
  import Page from '../../frame/Page.svelte';
  import { plural, t } from '../../locale/messages.ts';
  import { formatTurnTime, TIMERS } from '../../scrabble/setup/choices.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import type { ClockChoice } from './own-clock.svelte.ts';

  /** The choice of time and players for the clock with no sheet. */
  const { last, onchoose }: { last: ClockChoice; onchoose: (choice: ClockChoice) => void } = $props();
  let timer = $state.raw(untrack(() => last.timer));
  let count = $state(untrack(() => last.names.length));
  const names = $state(range(MAX_SEATS).map((seat) => last.names[seat] ?? ''));

  const KINDS = [
    ['game', t('Minutes each, for the whole game')],
    ['turn', t('Or a limit on each turn')],
  ] as const;

  function choose(event: SubmitEvent): void {
    event.preventDefault();
    onchoose({ timer, names: names.slice(0, count) });
  }
</script>

<Page title={t('Game clock')}>
  <form class="card stack" onsubmit={choose}>
    {#each KINDS as [kind, title] (kind)}
      <fieldset class={kind}>
        <legend>{title}</legend>
        {#each TIMERS.filter(([other]) => other.kind === kind) as [choice, label] (label)}
          <Button {label} pressed={sameData(choice, timer)} onclick={() => (timer = choice)}>
            {#if choice.kind === 'game'}{choice.minutes}{/if}
            {#if choice.kind === 'turn'}{formatTurnTime(choice.seconds)}{/if}
          </Button>
        {/each}
      </fieldset>
    {/each}
    <fieldset>
      <legend>{t('Players')}</legend>
      {#each range(MAX_SEATS + 1).slice(MIN_SCOREKEEPER_SEATS) as choice (choice)}
        <Button
          label={plural(choice, '{count} player', '{count} players')}
          pressed={choice === count}
          onclick={() => (count = choice)}
        >
          {choice}
        </Button>
      {/each}
    </fieldset>
    <div class="names">
      {#each range(count) as seat (seat)}
        {const unnamed = $derived(t('Player {number}', { number: seat + 1 }))}
        <Avatar name={names[seat]?.trim() || unnamed} colour={seat} />
        <input
          type="text"
          autocomplete="off"
          maxlength="24"
          aria-label={t('Name of player {number}', { number: seat + 1 })}
          placeholder={seat === 0 ? t('{name}, who starts', { name: unnamed }) : unnamed}
          bind:value={names[seat]}
        />
      {/each}
    </div>
    <Button submit look="primary" icon={Timer}>{t('Set the clock')}</Button>
    <p class="small soft">{t('It runs on this device alone, and leaves nothing in History.')}</p>
  </form>
</Page>

<style>
  form {
    justify-self: center;
    width: min(100%, 34rem);
    padding: clamp(0.75rem, 3vw, 1.25rem);
  }
  fieldset {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.45rem;
    min-width: 0;
    padding: 0;
    border: 0;
    font-size: 1.25rem;
  }
  .game {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
  .turn {
    font-size: 0.95rem;
  }
  fieldset > :global(button) {
    padding: 0;
  }
  legend {
    padding: 0 0 0.35rem;
    font-size: 1rem;
    font-weight: 800;
  }
  .names {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.45rem;
  }
</style>
