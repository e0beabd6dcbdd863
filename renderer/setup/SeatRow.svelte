<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import type { SeatView, TableView } from '../../shared/protocol/views.ts';
  import Preferences from '../frame/Preferences.svelte';
  import { useHost } from '../link/host-client.svelte.ts';
  import { levelChoices, levelOf, useGames } from '../table/game-page.ts';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import { COLOUR_CHOICES } from '../ui/form/choices.ts';
  import Select from '../ui/form/Select.svelte';
  import TextField from '../ui/form/TextField.svelte';

  interface Props {
    table: TableView;
    seat: number;
    player: SeatView;
    canArrange: boolean;
    onremove: () => void;
    /** The game's options for this seat. */
    children: Snippet;
  }

  const { table, seat, player, canArrange, onremove, children }: Props = $props();
  const host = useHost();
  const games = useGames();
  const page = $derived(games[table.kind]);
  const isMine = $derived(player.device === host.view?.house.you.id);
  const hasOwnRules = $derived(Object.values(player.options ?? {}).some((value) => value !== null));
  const where = $derived.by(() => {
    if (player.computer !== null) return levelOf(page, player.computer).description;
    if (page.isTableside) return 'At the table';
    return isMine ? 'On this device' : player.here ? 'On their own device' : 'Away';
  });
  let open = $state(false);

  const setLevel = (level: string): void => void host.send({ type: 'set-level', table: table.id, seat, level });
  const rename = (name: string): void => void host.send({ type: 'name-seat', table: table.id, seat, name });
  const setColour = (colour: number): void => void host.send({ type: 'colour-seat', table: table.id, seat, colour });
</script>

<li class="stack" aria-label={player.name}>
  <div class="one-row line">
    <Avatar {...player} />
    <div class="grow who">
      <p class="clip"><strong>{player.name}</strong></p>
      <p class="small soft">{where}{hasOwnRules ? ' · own rules' : ''}</p>
    </div>
    {#if canArrange}
      <Button
        icon={SlidersHorizontal}
        label="Options for {player.name}"
        pressed={open}
        onclick={() => (open = !open)}
      />
      <Button look="quiet" icon={X} label="Remove {player.name}" once onclick={onremove} />
    {/if}
  </div>
  {#if player.computer !== null && canArrange}
    <Select label="Level" value={player.computer} choices={levelChoices(page, table)} onchange={setLevel} />
  {/if}
  {#if open && canArrange}
    <TextField label="Name" value={player.name} onchange={rename} />
    <Select label="Colour" value={player.colour} choices={COLOUR_CHOICES} onchange={setColour} />
    {@render children()}
    {#if isMine && !page.isTableside}<Preferences lettersOnly />{/if}
  {/if}
</li>

<style>
  li {
    padding: 0.5rem 0.4rem 0.5rem 0.75rem;
    border-radius: 12px;
    background: var(--paper-sunk);
  }
  .line {
    gap: 0.3rem;
  }
  .who {
    margin-left: 0.35rem;
  }
</style>
