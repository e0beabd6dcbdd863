<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { AVATARS, type AvatarId, type Look } from '../../../shared/protocol/avatars.ts';
  import { t } from '../../locale/messages.ts';
  import Avatar from '../Avatar.svelte';

  interface Props {
    look: Look;
    onchange: (look: Look) => void;
    /** Without the faces, whose pictures are then not fetched. */
    coloursOnly?: boolean;
  }

  /** A face and a colour, from swatches. */
  const { look, onchange, coloursOnly = false }: Props = $props();
  const { avatar, colour } = $derived(look);
  const id = $props.id();

  // prettier-ignore
  const FACES: Record<AvatarId, string> = {
    panda: t('Panda'), fox: t('Fox'), koala: t('Koala'), tiger: t('Tiger'),
    rabbit: t('Rabbit'), frog: t('Frog'), lion: t('Lion'), penguin: t('Penguin'),
    cat: t('Cat'), dog: t('Dog'), unicorn: t('Unicorn'), bear: t('Bear'),
    octopus: t('Octopus'), raccoon: t('Raccoon'), owl: t('Owl'), chick: t('Chick'),
    wolf: t('Wolf'), hamster: t('Hamster'), dragon: t('Dragon'), whale: t('Whale'),
    ghost: t('Ghost'), alien: t('Alien'), monkey: t('Monkey'), pig: t('Pig'),
  };
  /** In the order of the theme's `--seat-N`. */
  const COLOURS = [t('Red'), t('Blue'), t('Green'), t('Purple'), t('Gold'), t('Pink'), t('Teal'), t('Slate')];
</script>

{#if !coloursOnly}
  <div class="faces" role="radiogroup" aria-label={t('Face')}>
    {#each AVATARS as face (face)}
      <label class={['option', { picked: face === avatar }]}>
        <input
          type="radio"
          name="{id}-face"
          aria-label={FACES[face]}
          checked={face === avatar}
          onchange={() => onchange({ avatar: face, colour })}
        />
        <Avatar name="" avatar={face} {colour} size="2.5rem" />
      </label>
    {/each}
  </div>
{/if}
<div class="colours" role="radiogroup" aria-label={t('Colour')}>
  {#each COLOURS as name, swatch (swatch)}
    <label class={['option', { picked: swatch === colour }]}>
      <input
        type="radio"
        name="{id}-colour"
        aria-label={name}
        checked={swatch === colour}
        onchange={() => onchange({ avatar, colour: swatch })}
      />
      <span class="centred" style:background="var(--seat-{swatch})">
        {#if swatch === colour}<Check size={20} strokeWidth={3.5} />{/if}
      </span>
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    row-gap: 0.2rem;
  }
  label {
    justify-content: center;
    width: max(var(--target), 12.5%);
    background: none;
  }
  /* Eight do not fit across, so the rows are made even. */
  @media (max-width: 439px) {
    .faces label {
      width: max(var(--target), 16.6%);
    }
    .colours label {
      width: 25%;
    }
    .colours span {
      width: 82%;
    }
  }
  span {
    width: 2.25rem;
    height: 2.25rem;
    border-radius: 10px;
    color: #fff;
    forced-color-adjust: none;
  }
  .picked > :global(:not(input)) {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }
  .faces label:not(.picked) > :global(img) {
    background: var(--paper-sunk);
  }
</style>
