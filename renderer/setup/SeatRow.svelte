<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import type { SeatSummary, TableView } from '../../shared/protocol/views.ts';
  import Preferences from '../frame/Preferences.svelte';
  import { levelChoices, levelOf, useGames } from '../table/game-page.ts';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import { COLOUR_CHOICES } from '../ui/form/choices.ts';
  import Select from '../ui/form/Select.svelte';
  import TextField from '../ui/form/TextField.svelte';

  interface Props {
    table: TableView;
    seat: SeatSummary;
    isMine: boolean;
    /** Whether any of the seat's options differs from the table's. */
    hasOwnRules: boolean;
    canArrange: boolean;
    onname: (name: string) => void;
    oncolour: (colour: number) => void;
    onlevel: (level: string) => void;
    onremove: () => void;
    /** The game's options for this seat. */
    children: Snippet;
  }

  const { table, seat, isMine, hasOwnRules, canArrange, onname, oncolour, onlevel, onremove, children }: Props =
    $props();
  const games = useGames();
  const page = $derived(games[table.kind]);
  const where = $derived.by(() => {
    if (seat.computer !== null) return levelOf(page, seat.computer).description;
    if (page.isTableside) return 'At the table';
    return isMine ? 'On this device' : seat.here ? 'On their own device' : 'Away';
  });
  let open = $state(false);
</script>

<li class="stack" aria-label={seat.name}>
  <div class="one-row line">
    <Avatar {...seat} />
    <div class="grow who">
      <p class="clip"><strong>{seat.name}</strong></p>
      <p class="small soft">{where}{hasOwnRules ? ' · own rules' : ''}</p>
    </div>
    {#if canArrange}
      <Button icon={SlidersHorizontal} label="Options for {seat.name}" pressed={open} onclick={() => (open = !open)} />
      <Button look="quiet" icon={X} label="Remove {seat.name}" once onclick={onremove} />
    {/if}
  </div>
  {#if seat.computer !== null && canArrange}<Select
      label="Level"
      value={seat.computer}
      choices={levelChoices(page, table)}
      onchange={onlevel}
    />{/if}
  {#if open && canArrange}
    <TextField label="Name" value={seat.name} onchange={onname} />
    <Select label="Colour" value={seat.colour} choices={COLOUR_CHOICES} onchange={oncolour} />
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
