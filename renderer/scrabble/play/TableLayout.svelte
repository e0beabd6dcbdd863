<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Where the parts of the game lie: on an upright screen, a wide one, and a phone on its side. */
  const parts: Record<'menu' | 'players' | 'board' | 'panel' | 'status' | 'rack' | 'tools', Snippet> & {
    /** Takes the place of the rack and the tools. */
    rackReplacement?: Snippet | undefined;
  } = $props();
</script>

<main class="tabletop">
  <div class="top">
    <div class="players">{@render parts.players()}</div>
    {@render parts.menu()}
  </div>
  <div class="board">{@render parts.board()}</div>
  <div class="status">{@render parts.status()}</div>
  {#if parts.rackReplacement}
    <div class="rack-replacement">{@render parts.rackReplacement()}</div>
  {:else}
    <div class="rack">{@render parts.rack()}</div>
    <div class="tools">{@render parts.tools()}</div>
  {/if}
  <div class="panel"><div class="card">{@render parts.panel()}</div></div>
</main>

<style>
  /* The rack's and tools' rows have set heights, so that the board stays put behind a curtain. */
  main {
    --edge: 4px;
    --width: calc(100vw - 2 * var(--edge));
    grid-template:
      'top' auto
      'panel' minmax(0, 1fr)
      'board' minmax(0, var(--width))
      'status' auto
      'rack' calc(min(var(--width), 31rem) / 7 * 1.24)
      'tools' 2.9rem
      / minmax(0, 1fr);
    gap: 0.3rem;
  }
  .top {
    display: flex;
    grid-area: top;
    align-items: start;
    gap: 0.35rem;
  }
  .players {
    flex: 1;
    min-width: 0;
  }
  .board {
    grid-area: board;
  }
  .panel {
    grid-area: panel;
    container-type: size;
  }
  .panel .card {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    height: 100%;
    padding: 0.4rem;
  }
  @container (max-height: 190px) {
    .panel .card {
      grid-template-rows: minmax(0, 1fr);
      padding: 0 0.4rem;
      background: color-mix(in srgb, var(--paper) 60%, transparent);
      box-shadow: none;
    }
    .panel .card > :global(:first-child) {
      display: none;
    }
    /* The list is cut off wherever the board begins, so its last line fades. */
    .panel .card > :global(:last-child:not(:focus-visible)) {
      mask-image: linear-gradient(to top, #0000, #000 1.1rem);
    }
  }
  @container (max-height: 40px) {
    .panel .card {
      display: none;
    }
  }
  .status {
    grid-area: status;
  }
  .rack {
    grid-area: rack;
  }
  .tools {
    display: grid;
    grid-area: tools;
  }
  .rack-replacement {
    display: grid;
    grid-area: rack-start / rack-start / tools-end / tools-end;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
  }

  @media (orientation: portrait) and (min-width: 600px) {
    main {
      --edge: 1rem;
      gap: 0.5rem;
      padding-block: 1rem;
    }
  }

  @media (orientation: landscape) and (min-height: 501px) {
    main {
      --side: clamp(19rem, 30vw, 26rem);
      --least-player: 100%;
      --status-lines: 3;
      grid-template:
        'board top' auto
        'board panel' minmax(0, 1fr)
        'board status' auto
        'rack tools' 4.6rem
        / minmax(0, calc(100dvh - 7.2rem)) var(--side);
      justify-content: center;
      gap: 0.6rem 1.25rem;
      padding: 1rem;
    }
    .rack {
      width: min(100%, 26rem);
      margin: auto;
    }
    .tools {
      padding: 0.5rem 0;
    }
    .tools > :global(*) {
      height: 100%;
    }
    .status {
      font-size: 1.15rem;
    }
  }

  @media (orientation: landscape) and (max-height: 500px) {
    main {
      --side: min(26rem, max(19.5rem, 100vw - 100dvh - 1rem));
      grid-template:
        'board top' auto
        'board panel' minmax(0, 1fr)
        'board status' auto
        'board rack' calc(var(--side) / 7 * 1.24)
        'board tools' 2.9rem
        / minmax(0, calc(100dvh - 0.95rem)) var(--side);
      justify-content: center;
      column-gap: 0.5rem;
    }
  }
</style>
