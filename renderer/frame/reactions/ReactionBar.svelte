<script lang="ts">
  import { REACTION_LIMITS, REACTIONS, type Reaction } from '../../../shared/protocol/reactions.ts';
  import { useHost } from '../../link/host-client.svelte.ts';
  import { t } from '../../locale/messages.ts';
  import { notify } from '../../ui/notice.svelte.ts';
  import { pictureOf, REACTION_WORDS } from './wording.ts';

  const { onsent }: { onsent: () => void } = $props();
  const host = useHost();
  const shown = $derived(host.view?.reactions ?? []);
  const mustWait = $derived(
    !host.online ||
      shown.length >= REACTION_LIMITS.atTable ||
      shown.filter(({ device }) => device === host.view?.house.you.id).length >= REACTION_LIMITS.fromDevice,
  );

  function send(reaction: Reaction): void {
    if (mustWait) return notify(t('Wait a moment before the next reaction.'), 'refusal');
    host.react(reaction);
    onsent();
  }
</script>

<div role="group" aria-label={t('Send a reaction')}>
  {#each REACTIONS as reaction (reaction)}
    {const words = $derived(REACTION_WORDS[reaction])}
    <button type="button" title={words} aria-disabled={mustWait} onclick={() => send(reaction)}>
      <img src={pictureOf(reaction)} alt={words} />
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(var(--target), 1fr));
    padding: 0.2rem;
    border-radius: 2rem;
    background: var(--paper-sunk);
  }
  button {
    display: grid;
    place-items: center;
    height: 3.2rem;
    border-radius: 2rem;
  }
  img {
    width: 2.3rem;
    height: 2.3rem;
    transition: transform 0.15s var(--settle);
  }
  [aria-disabled='true'] img {
    opacity: 0.35;
  }
  @media (hover: hover) {
    [aria-disabled='false']:hover img {
      transform: scale(1.25);
    }
  }
</style>
