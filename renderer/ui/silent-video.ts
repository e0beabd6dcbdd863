// Browsers keep the screen on for a playing video, each on its own terms:
// - Chromium, if it has sound or covers a fifth of the window (`VideoWakeLock::ShouldBeActive`).
// - Firefox, if it has a sound track, muted or not (`HTMLVideoElement::ShouldCreateVideoWakeLock`).
// - Safari, if it has sound and does not loop (`HTMLMediaElement::shouldDisableSleep`).
// NoSleep.js plays unmuted everywhere, which stops the household's music and needs a press. So only its clips are used.
import { mp4, webm } from 'nosleep.js/src/media.js';
import { on } from 'svelte/events';

/** Only Safari has it. */
const { audioSession } = navigator as { audioSession?: { type: string } };

/** Plays an unseen video until the result is called. */
export function playSilentVideo(): () => void {
  const video = document.createElement('video');
  for (const src of [mp4, webm]) video.append(Object.assign(document.createElement('source'), { src }));
  video.setAttribute('playsinline', '');
  video.setAttribute('disableremoteplayback', '');
  video.setAttribute('aria-hidden', 'true');
  video.tabIndex = -1;
  video.style.cssText = 'position:fixed;inset:0;z-index:-1;width:100%;height:100%;opacity:0;pointer-events:none';
  if (audioSession) {
    // An ambient sound mixes with music.
    audioSession.type = 'ambient';
    video.ontimeupdate = () => video.currentTime > video.duration / 2 && (video.currentTime = 0);
  } else {
    video.muted = video.loop = true;
  }
  document.body.append(video);

  // A browser may refuse until the page is pressed, and may pause the video whenever it likes.
  const play = (): void => (document.hidden ? video.pause() : void video.play().catch(() => undefined));
  const stops = ['click', 'touchend', 'keydown', 'visibilitychange'].map((type) =>
    on(document, type, play, { capture: true }),
  );
  video.onended = play;
  play();
  return () => {
    for (const stop of stops) stop();
    video.pause();
    video.remove();
  };
}
