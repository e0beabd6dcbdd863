<script lang="ts">
  import { untrack, type Component } from 'svelte';
  import type { PuzzleKind } from '../../shared/puzzles/constants.ts';
  import Banners from '../frame/Banners.svelte';
  import MessageScreen from '../frame/MessageScreen.svelte';
  import { useHost } from '../link/host-client.svelte.ts';
  import { goHome } from '../link/route.svelte.ts';
  import { t } from '../locale/messages.ts';
  import Button from '../ui/Button.svelte';
  import { confetti } from '../ui/confetti.ts';
  import Lazy from '../ui/Lazy.svelte';
  import { onChange } from '../ui/on-change.svelte.ts';
  import { describeRefusal } from '../ui/refusals.ts';
  import { playSound } from '../ui/sounds.ts';
  import { PuzzleClient, type PuzzleProps } from './client.svelte.ts';

  interface Props {
    date: string;
    kind: PuzzleKind;
    load: () => Promise<{ default: Component<PuzzleProps> }>;
  }

  /** Fetches one puzzle and its game's screen, and cheers when it is solved. */
  const props: Props = $props();
  const host = useHost();
  const client = untrack(() => new PuzzleClient(host, props.date, props.kind));
  const screen = untrack(() => props.load());
  const answer = $derived(client.answer.current);

  onChange(
    () => (answer?.ok ? answer.value : undefined),
    (now, before) => {
      if (!now || !before || before.result) return;
      if (now.result?.solved) {
        playSound('win');
        confetti();
      } else if (now.tries.length > before.tries.length) playSound('news');
    },
  );
</script>

{#if !answer}
  <MessageScreen title={t('Setting the puzzle…')} />
{:else if answer.ok}
  {const puzzle = $derived(answer.value)}
  <Lazy module={screen}>
    {#snippet children(Screen)}<Screen {client} {puzzle} />{/snippet}
  </Lazy>
{:else}
  <MessageScreen title={t('This puzzle is not open')}>
    <p class="soft">
      {answer.refusal.code === 'dictionary-shut'
        ? t('You are playing a game that allows no look-ups. Puzzles open when it is over.')
        : describeRefusal(answer.refusal)}
    </p>
    {#if answer.refusal.code === 'puzzle-not-ready'}
      <Button look="primary" onclick={() => void client.answer.refresh()}>{t('Try again')}</Button>
    {/if}
    <Button onclick={() => goHome()}>{t('Home')}</Button>
  </MessageScreen>
{/if}
<Banners />
