<script lang="ts">
  import Camera from '@lucide/svelte/icons/camera';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { t } from '../../locale/messages.ts';
  import { hasClocks } from '../../scrabble/common/client.ts';
  import Button from '../../ui/Button.svelte';
  import { dialogs } from '../../ui/dialogs.svelte.ts';
  import ClockBar from '../clock/ClockBar.svelte';
  import type { WayProps } from '../sheet/way.svelte.ts';

  interface Props extends Pick<WayProps, 'client' | 'photos'> {
    title: string;
    picture: Snippet;
    children?: Snippet;
    /** The main button, which keeps its place at the foot. */
    action?: Snippet;
  }

  /** The layout of a photo's screen, at every stage. */
  const { client, photos, title, picture, children, action }: Props = $props();
  const close = (): void => photos.show(null);
  const beginEditing = (): void => void (photos.isBeingEdited = true);
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && dialogs.open.length === 0 && close()} />

<main
  class={['tabletop', { timed: hasClocks(client.game) }]}
  tabindex="-1"
  onpointerdowncapture={beginEditing}
  onkeydowncapture={beginEditing}
  {@attach (main) => main.focus()}
>
  <header>
    <Button icon={X} label={t('Back to the sheet')} shortcut="Escape" onclick={close} />
    <h1 class="grow" aria-live="polite">{title}</h1>
    <Button look="tool" icon={Camera} onclick={photos.take}>{t('Retake')}</Button>
  </header>
  <div class="picture centred"><div class="mount">{@render picture()}</div></div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section class="card stack" aria-label={t('What the photo shows')} tabindex="0">{@render children?.()}</section>
  <footer>
    {#if hasClocks(client.game)}<ClockBar {client} compact secondary />{/if}
    {@render action?.()}
  </footer>
</main>

<style>
  main {
    --edge: 0.4rem;
    --rest: 19rem;
    grid-template:
      'header' auto 'picture' min(100vw - 0.8rem, 100dvh - var(--rest), 62dvh) 'panel' minmax(0, 1fr)
      'footer' auto / minmax(0, 44rem);
    justify-content: center;
    gap: 0.45rem;
    touch-action: pan-y pinch-zoom;
  }
  .timed {
    --rest: 21.5rem;
  }
  header {
    display: flex;
    grid-area: header;
    align-items: center;
    gap: 0.5rem;
  }
  header > :global(button.tool) {
    flex: none;
    padding-inline: 0.5rem;
  }
  h1 {
    font-size: clamp(1rem, 5vmin, 1.5rem);
    font-weight: 900;
    line-height: 1.1;
    text-align: center;
  }
  .picture {
    grid-area: picture;
    container-type: size;
  }
  /* A square of the board is `1em`. */
  .mount {
    --rim: max(3px, 1.2cqmin);
    position: relative;
    width: 100cqmin;
    height: 100cqmin;
    border: var(--rim) solid var(--frame);
    border-radius: 8px;
    background: var(--felt);
    box-shadow: var(--shadow);
    color: var(--on-felt);
    font-size: calc((100cqmin - 2 * var(--rim)) / 15);
  }
  section {
    grid-area: panel;
    align-self: start;
    gap: 0.5rem;
    max-height: 100%;
    padding: clamp(0.4rem, 2dvh - 0.3rem, 1rem) 0.5rem;
    overflow: hidden auto;
    overscroll-behavior: contain;
  }
  footer {
    display: grid;
    grid-area: footer;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }
  footer > :global(button) {
    min-height: 3.25rem;
    font-size: 1.15rem;
  }
  @media (orientation: landscape) {
    main {
      grid-template:
        'picture header' auto
        'picture panel' minmax(0, 1fr)
        'picture footer' auto
        / minmax(0, calc(100dvh - 1rem)) clamp(17rem, 100vw - 100dvh, 26rem);
    }
  }
  @media (min-width: 700px) and (min-height: 600px) {
    main {
      gap: 0.75rem 1.25rem;
      padding: 1rem;
    }
    section {
      gap: 0.75rem;
      padding: 1.1rem 0.9rem;
    }
  }
  @media (orientation: landscape) and (min-height: 600px) {
    main {
      grid-template-rows: auto minmax(0, max-content) 1fr;
    }
    footer {
      align-content: start;
    }
  }
</style>
