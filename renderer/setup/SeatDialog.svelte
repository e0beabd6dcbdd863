<script lang="ts">
  import type { Look } from '../../shared/protocol/avatars.ts';
  import type { SeatSummary, TableView } from '../../shared/protocol/views.ts';
  import Preferences from '../frame/Preferences.svelte';
  import { useHost } from '../link/host-client.svelte.ts';
  import { t } from '../locale/messages.ts';
  import { useGames } from '../table/game-page.ts';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import LookPicker from '../ui/form/LookPicker.svelte';
  import SettingCards from '../ui/form/SettingCards.svelte';
  import Characters from './Characters.svelte';
  import type { ChosenOptions } from './chosen-options.ts';

  interface Props {
    table: TableView;
    seat: number;
    chosen: ChosenOptions;
    onleave: () => void;
    onclose: () => void;
  }

  /** One player's helps, handicaps, name and look. */
  const { table, seat, chosen, onleave, onclose }: Props = $props();
  const host = useHost();
  const games = useGames();
  const page = $derived(games[table.kind]);
  const player = $derived(table.seats[seat]);
  const isMine = $derived(player?.device === host.view?.house.you.id);
  const at = $derived({ table: table.id, seat });
  const mayPickFace = $derived(
    player?.computer === null && player.avatar !== undefined && (isMine || host.view?.house.you.owner === true),
  );

  /** A colour is the seat's until the start, and a face is always the person's. */
  function changeLook({ name, colour }: SeatSummary, look: Look): void {
    if (look.colour === colour) void host.send({ type: 'set-look', name, avatar: look.avatar });
    else void host.send({ type: 'colour-seat', ...at, colour: look.colour });
  }
</script>

{#if player}
  <Dialog title={player.name} {onclose}>
    <div class="one-row">
      <Avatar {...player} size="3.5rem" />
      <input
        class="grow"
        type="text"
        aria-label={t('Name')}
        autocomplete="off"
        value={player.name}
        onchange={({ currentTarget }) => void host.send({ type: 'name-seat', ...at, name: currentTarget.value })}
      />
    </div>
    {#if player.computer !== null}<div><Characters {table} {seat} /></div>{/if}
    {#key page}
      <Lazy module={page.loadSeatOptions()}>
        {#snippet children(SeatOptions)}
          <SettingCards>
            <SeatOptions
              options={chosen.of()}
              own={chosen.of(seat)}
              seatCount={table.seats.length}
              onchange={(own) => void chosen.choose(own, seat)}
            />
          </SettingCards>
        {/snippet}
      </Lazy>
    {/key}
    {#if isMine && !page.isTableside}<Preferences lettersFor={player.name} />{/if}
    <LookPicker
      look={{ avatar: player.avatar ?? '', colour: player.colour }}
      coloursOnly={!mayPickFace}
      onchange={(look) => changeLook(player, look)}
    />
    {#snippet actions()}
      {#if isMine}<Button onclick={onleave}>{t('Leave the table')}</Button>{/if}
      <Button look="primary" onclick={onclose}>{t('Done')}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  input {
    font-size: 1.25rem;
    font-weight: 800;
  }
</style>
