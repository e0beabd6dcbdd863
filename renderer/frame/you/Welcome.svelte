<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { HouseView } from '../../../shared/protocol/views.ts';
  import { useHost } from '../../link/host-client.svelte.ts';
  import { t } from '../../locale/messages.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import LookPicker from '../../ui/form/LookPicker.svelte';
  import MessageScreen from '../MessageScreen.svelte';
  import NameForm from '../NameForm.svelte';
  import { Introduction } from './introduction.svelte.ts';

  /** The first screen of a device that has no name yet. */
  const { house }: { house: HouseView } = $props();
  const host = useHost();
  const you = new Introduction(host);
  // On a phone the faces would push the name off the screen.
  let showsFaces = $state(matchMedia('(min-width: 600px) and (min-height: 720px)').matches);

  function join(name: string): void {
    you.typed = name;
    you.join();
  }
</script>

<MessageScreen title={t('Welcome to {name}', { name: house.name })}>
  {#if you.look}
    <button type="button" aria-expanded={showsFaces} onclick={() => (showsFaces = !showsFaces)}>
      {#key you.look.avatar}<span class="face"><Avatar name="" {...you.look} size="5.5rem" /></span>{/key}
      <span class="one-row small change"><Pencil size={15} strokeWidth={2.6} />{t('Pick a face')}</span>
    </button>
    <div class={['stack', { short: !showsFaces }]}>
      <LookPicker look={you.look} coloursOnly={!showsFaces} onchange={(look) => you.pick(look)} />
    </div>
  {/if}
  <NameForm
    label={t('Your name')}
    button={t('Let’s play')}
    people={host.view?.lobby?.household}
    bind:name={you.typed}
    onname={join}
  />
</MessageScreen>

<style>
  button {
    display: grid;
    justify-items: center;
    justify-self: center;
    border-radius: var(--radius);
  }
  .face {
    animation: pop 0.25s var(--settle);
  }
  .change {
    z-index: 1;
    gap: 0.3rem;
    margin-top: -0.6rem;
    padding: 0.15rem 0.7rem;
    border-radius: 1rem;
    background: var(--chosen);
    color: var(--on-chosen);
    font-weight: 800;
  }
  /* The name must be in sight, so on a low screen even the colours wait to be asked for. */
  @media (max-height: 639px) {
    .short {
      display: none;
    }
  }
  @media (max-height: 449px) {
    button {
      display: flex;
      align-items: center;
      gap: 0.5rem;
    }
    button .change {
      margin: 0;
    }
    .face :global(img) {
      width: 3rem;
      height: 3rem;
    }
  }
  @keyframes pop {
    from {
      transform: scale(0.8) rotate(-8deg);
    }
  }
</style>
