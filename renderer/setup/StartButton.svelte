<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import Play from '@lucide/svelte/icons/play';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { untrack } from 'svelte';
  import type { TableView } from '../../shared/protocol/views.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { t } from '../locale/messages.ts';
  import { useGames, usualLevel } from '../table/game-page.ts';
  import { takeAutoStart } from '../table/open-table.ts';
  import { absentFrom, awaitedGuests, peopleAt } from '../table/seats.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { listed } from '../ui/format.ts';
  import { notify } from '../ui/notice.svelte.ts';
  import { onChange } from '../ui/on-change.svelte.ts';
  import { describeRefusal } from '../ui/refusals.ts';
  import type { ChosenOptions } from './chosen-options.ts';

  interface Props {
    table: TableView;
    chosen: ChosenOptions;
    canArrange: boolean;
    onaddplayer: () => void;
  }

  /** It stays at the foot of the window. Once pressed, it waits for whoever is still on their way. */
  const { table, chosen, canArrange, onaddplayer }: Props = $props();
  const host = useHost();
  const games = useGames();
  const page = $derived(games[table.kind]);
  const invited = $derived(page.isTableside ? [] : awaitedGuests(table).map(({ name }) => name));
  let wanted = $state(untrack(() => takeAutoStart(table.id) && invited.length > 0));

  const whyNot = $derived.by(() => {
    if (!canArrange) return describeRefusal({ code: 'not-seated' });
    const people = peopleAt(table);
    const sharing = new Set(people.map(({ device }) => device)).size < people.length;
    return (
      page.whyNotStart({ ...table, options: chosen.of() }) ??
      (sharing && !table.sharesDevice ? describeRefusal({ code: 'one-device-each' }) : undefined)
    );
  });
  // Where no device can be shared, everyone plays at once, and a latecomer would lose by it. Turns can wait.
  const awaited = $derived([...invited, ...(table.sharesDevice || table.seats.length === 1 ? [] : absentFrom(table))]);
  const solo = $derived(
    canArrange && table.seats.length === 1 && page.solo?.needsRival(chosen.of()) ? page.solo : undefined,
  );
  const obstacle = $derived(solo ? undefined : whyNot);
  let height = $state(0);
  const cancel = (): void => void (wanted = false);

  function start(): void {
    cancel();
    void host.send({ type: 'start', table: table.id }, ['already-started']);
  }

  function startSolo(options: object): void {
    void chosen.amend(options);
    start();
  }

  function addPlayer(): void {
    cancel();
    onaddplayer();
  }

  function startAgainstComputer(): void {
    void host.send({
      type: 'seat-computer',
      table: table.id,
      level: usualLevel(page, host.view?.lobby),
      character: true,
    });
    start();
  }

  // Before the next effect, which would take a refusal for the end of the wait.
  onChange(
    () => table.offers,
    (now = [], before = []) => {
      const wasAwaited = (id: number): boolean => before.some(({ device, declined }) => device === id && !declined);
      for (const { name } of now.filter(({ device, declined }) => declined && wasAwaited(device))) {
        cancel();
        notify(t('{name} cannot play just now.', { name }));
      }
    },
  );
  $effect(() => {
    if (wanted && awaited.length === 0 && !solo) untrack(start);
  });
</script>

<div class="full-width" style:height="{height}px"></div>
<footer class="row" bind:offsetHeight={height}>
  {#if obstacle && canArrange}<p class="small">{obstacle}</p>{/if}
  <Button look="primary" icon={Play} disabledBecause={obstacle} onclick={() => (wanted = true)}>{t('Start')}</Button>
</footer>

{#if wanted && awaited.length > 0}
  <Dialog title={t('Waiting for {names}', { names: listed(awaited) })} onclose={cancel}>
    <p>{t('The game starts as soon as everyone has it on their screen.')}</p>
    {#snippet actions()}
      <Button onclick={cancel}>{t('Cancel')}</Button>
      <Button disabledBecause={whyNot} onclick={start}>{t('Start anyway')}</Button>
    {/snippet}
  </Dialog>
{:else if wanted && solo}
  {const { icon, title, options } = $derived(solo)}
  <Dialog title={t('On your own?')} onclose={cancel}>
    <div class="big-buttons">
      <Button {icon} onclick={() => startSolo(options)}>{title}</Button>
      {#if page.computers}
        <Button icon={Bot} onclick={startAgainstComputer}>{t('Race a computer')}</Button>
      {:else}
        <Button icon={UserPlus} onclick={addPlayer}>{t('Add a player')}</Button>
      {/if}
    </div>
  </Dialog>
{/if}

<style>
  footer {
    position: fixed;
    inset: auto 0 0;
    z-index: 2;
    justify-content: center;
    gap: 0.3rem 1.25rem;
    padding: 0.5rem 0.75rem max(0.7rem, env(safe-area-inset-bottom));
    background: var(--frame);
    box-shadow: 0 -2px 12px #0005;
    color: var(--on-felt);
    text-align: center;
  }
  footer > :global(button) {
    width: 22rem;
    min-height: max(var(--target), min(3.25rem, 7vh));
    outline-color: var(--marker);
    font-size: 1.35rem;
  }
  /* What takes the focus is scrolled clear of it. */
  :global(html) {
    scroll-padding-bottom: 6rem;
  }
</style>
