<script lang="ts">
  import GhostIcon from '@lucide/svelte/icons/ghost';
  import User from '@lucide/svelte/icons/user';
  import type { Ghost } from '../../../shared/core/game.ts';

  /** The tiles placed so far, against those that the player's best run had placed by this time. */
  const { ghost, elapsed, placed, of }: { ghost: Ghost; elapsed: number; placed: number; of: number } = $props();
  const lanes = $derived([
    { name: 'You', Icon: User, count: placed },
    { name: 'Your best run', Icon: GhostIcon, count: ghost.findLast(({ time }) => time <= elapsed)?.placed ?? 0 },
  ]);
</script>

<div>
  {#each lanes as { name, Icon, count } (name)}
    <Icon size={16} />
    <span class="track" role="progressbar" aria-label={name} aria-valuenow={count} aria-valuemax={of}>
      <span style:scale="{count / of} 1"></span>
    </span>
    <span>{count}</span>
  {/each}
</div>

<style>
  div {
    position: absolute;
    top: 0.45rem;
    right: 3.6rem;
    display: grid;
    grid-template-columns: auto min(34vw, 14rem) 1.6rem;
    align-items: center;
    gap: 0 0.35rem;
    padding: 0.2rem 0.4rem;
    border-radius: 10px;
    background: #102624d9;
    color: var(--on-felt);
    font-size: 0.8rem;
    font-weight: 800;
    pointer-events: none;
  }
  /* A narrow table has no room for this beside the arrow's buttons, so it takes the other edge. */
  @media (max-width: 640px), (max-height: 500px) {
    :global([role='toolbar'].atTop) ~ div {
      inset: auto auto 0.45rem 0.4rem;
    }
  }
  .track {
    height: 0.4rem;
    border-radius: 1rem;
    overflow: hidden;
    background: #fff3;
  }
  .track span {
    display: block;
    height: 100%;
    background: var(--marker);
    transform-origin: 0;
    transition: scale 0.3s;
  }
  .track ~ .track span {
    background: #b9d9ff;
  }
</style>
