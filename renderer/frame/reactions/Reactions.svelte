<script lang="ts">
  import { untrack } from 'svelte';
  import type { ReactionView } from '../../../shared/protocol/views.ts';
  import { t } from '../../locale/messages.ts';
  import { announce } from '../../ui/accessibility.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import { playSound } from '../../ui/sounds.ts';
  import { pictureOf, REACTION_WORDS } from './wording.ts';

  /** Each shows for a moment over the screen's edge, and lets every touch through. */
  const { reactions, onDisplay }: { reactions: readonly ReactionView[]; onDisplay: boolean } = $props();

  function greet({ name, reaction }: ReactionView): void {
    announce(`${name}: ${REACTION_WORDS[reaction]}`);
    playSound('reaction');
  }
</script>

<ul class={{ large: onDisplay }} aria-label={t('Reactions')} aria-hidden="true">
  {#each reactions as shown (shown.id)}
    <li class="fades" {@attach () => untrack(() => greet(shown))}>
      <span class="bubble">
        <Avatar {...shown} size="2.2em" />
        <span class="words">
          <span class="clip name">{shown.name}</span>
          <strong>{REACTION_WORDS[shown.reaction]}</strong>
        </span>
        <img src={pictureOf(shown.reaction)} alt="" />
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    position: fixed;
    bottom: 34vh;
    left: 0.5em;
    z-index: 7;
    display: grid;
    justify-items: start;
    gap: 0.4em;
    font-size: clamp(0.9rem, 2.4vmin, 1.3rem);
    pointer-events: none;
  }
  .large {
    bottom: 1em;
    left: 1em;
    font-size: 3.6vmin;
  }
  li {
    opacity: 0;
    animation: show 4s;
  }
  .bubble {
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding: 0.25em 0.4em 0.25em 0.25em;
    border-radius: 2em;
    /* Pale by night too, to stand out from the board. */
    background: var(--tile);
    box-shadow: var(--shadow);
    color: var(--tile-ink);
    animation: enter 0.35s var(--settle);
  }
  .words {
    display: grid;
    max-width: 7em;
    line-height: 1.1;
  }
  .name {
    font-size: 0.8em;
  }
  img {
    width: 3em;
    height: 3em;
    margin: -0.6em -0.9em -0.2em 0;
    animation: wiggle 0.9s 0.1s;
  }
  @keyframes show {
    4%,
    88% {
      opacity: 1;
    }
  }
  @keyframes enter {
    from {
      transform: translateX(-50%);
    }
  }
  @keyframes wiggle {
    25% {
      transform: scale(1.5) rotate(-12deg);
    }
    55% {
      transform: scale(1.25) rotate(10deg);
    }
  }
</style>
