<script lang="ts">
  import type { Component } from 'svelte';
  import { PUZZLE_KINDS, type PuzzleKind } from '../../shared/puzzles/constants.ts';
  import MessageScreen from '../frame/MessageScreen.svelte';
  import { useHost } from '../link/host-client.svelte.ts';
  import { t } from '../locale/messages.ts';
  import type { PuzzleProps } from './client.svelte.ts';
  import Day from './Day.svelte';
  import Solving from './Solving.svelte';

  type Load<Kind extends PuzzleKind> = () => Promise<{ default: Component<PuzzleProps<Kind>> }>;

  /** `rest` is nothing for today, a date, or a date and a kind of puzzle. */
  const { rest, screens }: { rest: string; screens: { readonly [Kind in PuzzleKind]: Load<Kind> } } = $props();
  const host = useHost();
  const today = $derived(host.view?.lobby?.puzzles);
  const [date = '', named] = $derived(rest.split('/'));
  const kind = $derived(PUZZLE_KINDS.find((known) => known === named));
</script>

{#if !today}
  <MessageScreen title={host.view?.lobby ? t('This house has no puzzles') : t('Fetching the puzzles…')} />
{:else if kind}
  {#key `${rest} ${today.language} ${host.view?.house.you.name}`}
    <!-- The host answers with a puzzle of the kind that was asked for. -->
    <Solving date={date.slice(0, 100)} {kind} load={screens[kind] as Load<PuzzleKind>} />
  {/key}
{:else}
  <Day date={date.slice(0, 100) || today.date} {today} />
{/if}
