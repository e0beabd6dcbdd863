<script lang="ts">
  import type { HouseView } from '../../shared/protocol/views.ts';
  import Word from '../board/Word.svelte';
  import { isVisiting } from '../link/route.svelte.ts';
  import { t } from '../locale/messages.ts';
  import Avatar from '../ui/Avatar.svelte';

  const { house, onface }: { house: HouseView; onface: () => void } = $props();
  const { you } = $derived(house);
  const hour = new Date().getHours();
  const greeting = hour < 5 || hour >= 17 ? t('Good evening') : hour < 12 ? t('Good morning') : t('Good afternoon');
  /** Only a short name of one word can be spelt in tiles. */
  const tiles = $derived(/^[\p{L}-]{1,10}$/u.test(you.name) ? Array.from(you.name.toUpperCase()) : undefined);
</script>

<button aria-label={t('Your name and face')} onclick={onface}><Avatar {...you} size="1em" /></button>
<h1>
  <span class="clip soft line">{isVisiting() ? t('Visiting {name}', { name: house.name }) : greeting}</span>
  {#if tiles}
    <span class="tiles" style:--count={tiles.length}><Word faces={tiles} label={you.name} /></span>
  {:else}
    <span class="clip name">{you.name}</span>
  {/if}
</h1>

<style>
  button {
    display: flex;
    flex: none;
    margin-right: 0.1em;
    border-radius: 50%;
    box-shadow:
      0 0 0 3px var(--paper),
      0 4px 8px #0006;
    font-size: clamp(3.4rem, 9vmin, 4.5rem);
  }
  span {
    display: block;
  }
  .line {
    font-size: clamp(1rem, 2.6vmin, 1.25rem);
    line-height: 1.35;
  }
  .tiles {
    font-size: min(clamp(2.1rem, 5.5vmin, 2.8rem), (100vw - 9.5rem) / var(--count));
    line-height: 1;
  }
  .name {
    line-height: 1.25;
  }
</style>
