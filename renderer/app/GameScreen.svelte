<script lang="ts">
  import { untrack } from 'svelte';
  import Banners from '../frame/Banners.svelte';
  import { useHost } from '../link/host-client.svelte.ts';
  import { plural, t } from '../locale/messages.ts';
  import { TableClient, type StartedTable } from '../table/client.svelte.ts';
  import { describeVote, useGames } from '../table/game-page.ts';
  import NextGameBanner from '../table/NextGameBanner.svelte';
  import OwnClaim from '../table/OwnClaim.svelte';
  import { announce } from '../ui/accessibility.ts';
  import Banner from '../ui/Banner.svelte';
  import Button from '../ui/Button.svelte';
  import { dialogs } from '../ui/dialogs.svelte.ts';
  import { listed } from '../ui/format.ts';
  import Lazy from '../ui/Lazy.svelte';
  import { dismissNews, notify } from '../ui/notice.svelte.ts';
  import { onChange } from '../ui/on-change.svelte.ts';

  const { table }: { table: StartedTable } = $props();
  const games = useGames();
  const page = $derived(games[table.kind]);
  const host = useHost();
  const client = new TableClient(host, () => table);
  const { seats, nameOf } = $derived(client);
  const hasEnded = $derived(table.status === 'ended');
  const vote = $derived(table.vote?.declinedBy === null ? table.vote : null);
  const asked = $derived(vote?.waitingFor.filter((seat) => seats.includes(seat)) ?? []);
  /** Kept here, because the banners are made anew whenever a dialog opens or closes. */
  let dismissed = $state('');
  /** The offer for an empty seat can be put off, and comes back in a minute. */
  let isPutOff = $state(false);
  const vacant = $derived(seats.length > 0 && !isPutOff ? table.vacant?.[0] : undefined);

  $effect(() => {
    const myTurn = page.showsTurnInTab && table.toAct.some((seat) => seats.includes(seat));
    document.title = `${myTurn ? t('Your turn') : page.title} · Tilehouse`;
    return () => (document.title = 'Tilehouse');
  });
  // News of the game would lie over its result. This comes before any that the last move brings.
  $effect.pre(() => {
    if (hasEnded) untrack(dismissNews);
  });

  onChange(
    () => table.pause !== null,
    (paused) => announce(paused ? t('Paused.') : t('Play goes on.')),
  );
  onChange(
    () => table.vote?.declinedBy ?? null,
    (seat) =>
      seat !== null &&
      !seats.includes(seat) &&
      notify(
        seat === table.vote?.proposer ? t('The question is withdrawn.') : t('{name} said no.', { name: nameOf(seat) }),
      ),
  );

  onChange(
    () => table.votedWords.length,
    (now, before) =>
      now > before &&
      !hasEnded &&
      notify(
        plural(now - before, '{words} now counts as a word.', '{words} now count as words.', {
          words: listed(table.votedWords.slice(before)),
        }),
      ),
  );

  function putOff(): void {
    isPutOff = true;
    setTimeout(() => (isPutOff = false), 60_000);
  }

  function answer(agree: boolean): void {
    if (vote) void host.send({ type: 'vote', table: table.id, vote: vote.id, agree }, ['no-such-vote']);
  }
</script>

<Lazy module={page.loadScreen()}>
  {#snippet children(Screen)}<Screen {client} />{/snippet}
</Lazy>
<Banners>
  {#if vote}
    <Banner label={t('A question for the table')}>
      {describeVote(page, vote, client)}
      {#if asked.length === 0}
        {t('Waiting for {names}.', { names: listed(vote.waitingFor.map(nameOf)) })}
      {:else if seats.length > 1}
        {plural(asked.length, '{names}, do you agree?', '{names}, do you agree?', { names: listed(asked.map(nameOf)) })}
      {/if}
      {#snippet actions()}
        {#if asked.length > 0}
          <Button onclick={() => answer(false)}>{t('No')}</Button>
          <Button look="primary" onclick={() => answer(true)}>{t('Agree')}</Button>
        {:else if seats.includes(vote.proposer)}
          <Button onclick={() => answer(false)}>{t('Withdraw')}</Button>
        {/if}
      {/snippet}
    </Banner>
  {/if}

  <OwnClaim {table} />
  <!-- Its own question would have it inside. -->
  {#if vacant !== undefined && !dialogs.confirmation}
    <Lazy module={import('../table/VacantSeat.svelte')}>
      {#snippet children(VacantSeat)}<VacantSeat {table} seat={vacant} onwait={putOff} />{/snippet}
    </Lazy>
  {/if}
  <NextGameBanner {table} bind:dismissed />
</Banners>
