<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Handshake from '@lucide/svelte/icons/handshake';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { Scrabble } from '../../../shared/scrabble/game.ts';
  import TableMenu from '../../frame/TableMenu.svelte';
  import { t } from '../../locale/messages.ts';
  import type { TableClient } from '../../table/client.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { askToConfirm } from '../../ui/dialogs.svelte.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import { describeRefusal } from '../../ui/refusals.ts';
  import { describeResignation, describeStop, peopleStillIn, playersToTakeBack } from './consequences.ts';

  /** `playing` are this device's seats that are still in. */
  const { client, playing }: { client: TableClient<Scrabble>; playing: readonly number[] } = $props();
  const { table, game } = $derived(client);
  const own = $derived(playing.find((seat) => seat === table.viewer));
  const actingSeat = $derived(
    own ?? playing.find((seat) => seat === game.turns[game.openMove ?? -1]?.seat) ?? playing[0],
  );

  /** A computer's move may cross with the request, which is then made once more. */
  async function proposeStop(): Promise<void> {
    const { refusal } = await client.propose({ type: 'stop', turn: game.turn }, actingSeat, ['turn-is-over']);
    if (refusal?.code === 'turn-is-over') await client.propose({ type: 'stop', turn: game.turn }, actingSeat);
  }

  function stop(): void {
    const { phase } = game;
    const propose = (): void => void proposeStop();
    if (peopleStillIn(client).length > 1) return propose();
    askToConfirm({
      title: t('End the game?'),
      text: describeStop(game),
      yes: t('End it'),
      onyes: propose,
      asLongAs: () => game.phase === phase,
    });
  }

  const whyNotResign = $derived.by(() => {
    if (game.phase === 'going-out') return describeRefusal({ code: 'last-play-waits' });
    return own === undefined ? t('Show your tiles first, so that it is clear who resigns.') : undefined;
  });

  function resign(seat: number): void {
    const text = describeResignation(client, seat);
    askToConfirm({
      title: t('Resign, {name}?', { name: client.nameOf(seat) }),
      text,
      yes: t('Resign'),
      onyes: () => void client.act({ type: 'resign' }, [], seat),
      asLongAs: () => own === seat && whyNotResign === undefined && describeResignation(client, seat) === text,
    });
  }
</script>

<TableMenu {client} seat={actingSeat}>
  {#snippet children(then)}
    {#if !game.result && playing.length > 0}
      <Button
        icon={Undo2}
        disabledBecause={playersToTakeBack(client).length > 0
          ? undefined
          : describeRefusal({ code: 'nothing-to-take-back' })}
        onclick={then(() => client.propose({ type: 'take-back', turn: game.turn }, actingSeat))}
      >
        {t('Take back')}
      </Button>
    {/if}
  {/snippet}
  {#snippet more(then)}
    {#if !game.result && playing.length > 0}
      <Button icon={Handshake} onclick={then(stop)}>{t('End game')}</Button>
      {#if table.seats.length > 1}
        <Button icon={Flag} disabledBecause={whyNotResign} onclick={then(() => own !== undefined && resign(own))}>
          {t('Resign')}
        </Button>
      {/if}
    {/if}
  {/snippet}
  {#snippet share()}
    <Lazy module={import('../results/ExportButtons.svelte')}>
      {#snippet children(ExportButtons)}<ExportButtons {client} />{/snippet}
    </Lazy>
  {/snippet}
</TableMenu>
