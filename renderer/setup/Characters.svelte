<script lang="ts">
  import { robotAt } from '../../shared/protocol/characters.ts';
  import type { TableView } from '../../shared/protocol/views.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { t } from '../locale/messages.ts';
  import { levelOf, useGames } from '../table/game-page.ts';
  import Avatar from '../ui/Avatar.svelte';

  /** The choice of computer player for a seat, weakest first, with the line on how the chosen one plays. */
  const { table, seat }: { table: TableView; seat: number } = $props();
  const host = useHost();
  const games = useGames();
  const id = $props.id();
  const page = $derived(games[table.kind]);
  const player = $derived(table.seats[seat]);
  const chosen = $derived(player?.computer ?? '');
</script>

<div role="radiogroup" aria-label={t('Level')} style:--columns={table.levels.length > 5 ? 4 : 5}>
  {#each table.levels as level (level)}
    <label class={['option', { chosen: level === chosen }]}>
      <input
        type="radio"
        name={id}
        checked={level === chosen}
        onchange={() => void host.send({ type: 'set-level', table: table.id, seat, level, character: true })}
      />
      <Avatar name={robotAt(level)} colour={player?.colour ?? 0} computer={level} size="2.4rem" />
      {levelOf(page, level).title}
    </label>
  {/each}
</div>
<p aria-live="polite">
  <strong>{t('{name}:', { name: player?.name ?? '' })}</strong>
  {levelOf(page, chosen).description}
</p>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.3rem;
    font-size: min(0.85rem, 3.4vw);
  }
  label {
    flex-direction: column;
    padding: 0.35rem 0 0.15rem;
    font-weight: 800;
    text-align: center;
    overflow-wrap: anywhere;
  }
  p {
    margin-top: 0.6rem;
    font-size: 0.94rem;
    text-align: center;
  }
</style>
