<script lang="ts">
  import { on } from 'svelte/events';
  import { keepScreenOn } from '../../ui/wake-lock.svelte.ts';

  keepScreenOn();

  /**
   * A phone on plain HTTP has no wake lock, but stays lit while a video plays. Safari asks that it have a sound track and
   * not be muted, so this is a blank picture and silence. Such a video can start only at a touch.
   */
  function playNothing(video: HTMLVideoElement): () => void {
    const canvas = Object.assign(document.createElement('canvas'), { width: 2, height: 2 });
    let audio: AudioContext | undefined;
    const stop = on(window, 'pointerup', () => {
      if (!video.paused) return;
      audio ??= new AudioContext();
      const { stream } = audio.createMediaStreamDestination();
      video.srcObject = new MediaStream([...canvas.captureStream().getTracks(), ...stream.getTracks()]);
      // The first frame is sent only when something is drawn.
      canvas.getContext('2d')?.fillRect(0, 0, 2, 2);
      video.play().catch(() => undefined);
    });
    return () => {
      stop();
      void audio?.close();
    };
  }
</script>

{#if !('wakeLock' in navigator)}
  <video playsinline aria-hidden="true" {@attach playNothing}></video>
{/if}

<style>
  video {
    position: fixed;
    inset: 0;
    width: 1px;
    height: 1px;
    opacity: 0.01;
    pointer-events: none;
  }
</style>
