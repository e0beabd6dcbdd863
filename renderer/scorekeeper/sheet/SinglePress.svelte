<script lang="ts">
  import type { Snippet } from 'svelte';
  import { on } from 'svelte/events';

  /** A double tap on a button in here counts once, whatever has come under the finger by the second tap. */
  const { children }: { children: Snippet } = $props();
  const DOUBLE_TAP = { ms: 400, pixels: 24 };

  function ignoreNextTap(first: MouseEvent): void {
    // A key's click has no count.
    if (first.detail === 0) return;
    const ignore = (next: MouseEvent): void => {
      const distance = Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY);
      if (next.timeStamp - first.timeStamp > DOUBLE_TAP.ms || distance > DOUBLE_TAP.pixels) return;
      next.preventDefault();
      next.stopPropagation();
    };
    addEventListener('click', ignore, { capture: true, once: true });
    shield(first);
  }

  /** Keeps the second tap from pressing a button down or taking the focus. A dialog that has opened lies above it. */
  function shield({ clientX, clientY, target }: MouseEvent): void {
    const { pixels, ms } = DOUBLE_TAP;
    const patch = document.createElement('div');
    const [left, top, size] = [clientX - pixels, clientY - pixels, 2 * pixels].map((length) => `${length}px`);
    Object.assign(patch.style, { position: 'fixed', zIndex: 10, left, top, width: size, height: size });
    patch.onmousedown = (event) => event.preventDefault();
    ((target instanceof Element && target.closest('dialog')) || document.body).append(patch);
    setTimeout(() => patch.remove(), ms);
  }
</script>

<div {@attach (area) => on(area, 'click', ignoreNextTap, { capture: true })}>{@render children()}</div>

<style>
  div {
    display: contents;
  }
</style>
