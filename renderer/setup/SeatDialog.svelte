<script lang="ts">
  import type { TableView } from '../../shared/protocol/views.ts';
  import Preferences from '../frame/Preferences.svelte';
  import { useHost } from '../link/host-client.svelte.ts';
  import { useGames } from '../table/game-page.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Choice from '../ui/form/Choice.svelte';
  import { COLOUR_CHOICES } from '../ui/form/choices.ts';
  import TextField from '../ui/form/TextField.svelte';
  import Lazy from '../ui/Lazy.svelte';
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
</script>

{#if player}
  <Dialog title={player.name} {onclose}>
    {#if player.computer !== null}<div><Characters {table} {seat} /></div>{/if}
    {#key page}
      <Lazy module={page.loadSeatOptions()}>
        {#snippet children(SeatOptions)}
          <SeatOptions
            options={chosen.of()}
            own={chosen.of(seat)}
            seatCount={table.seats.length}
            onchange={(own) => void chosen.choose(own, seat)}
          />
        {/snippet}
      </Lazy>
    {/key}
    {#if isMine && !page.isTableside}<Preferences lettersOnly />{/if}
    <TextField
      label="Name"
      value={player.name}
      onchange={(name) => void host.send({ type: 'name-seat', ...at, name })}
    />
    <Choice
      label="Colour"
      value={player.colour}
      choices={COLOUR_CHOICES}
      onchange={(colour) => void host.send({ type: 'colour-seat', ...at, colour })}
    />
    {#snippet actions()}
      {#if isMine}<Button onclick={onleave}>Leave the table</Button>{/if}
      <Button look="primary" onclick={onclose}>Done</Button>
    {/snippet}
  </Dialog>
{/if}
