import { range } from '../../../../shared/base/lists.ts';
import { stored } from '../../../ui/browser.ts';
import { SIDE, type Thumbnail } from './stillness.ts';

export type FeedProblem = 'denied' | 'missing' | 'failed';

/** A live camera. It holds the device from `open` until `close`. */
export class Feed {
  stream = $state.raw<MediaStream>();
  cameras = $state.raw<readonly MediaDeviceInfo[]>([]);
  problem = $state<FeedProblem>();

  /** It plays unseen, so that the board is watched while no preview is shown. */
  readonly video = Object.assign(document.createElement('video'), { muted: true, playsInline: true });
  readonly #small = new OffscreenCanvas(SIDE, SIDE).getContext('2d', { willReadFrequently: true });
  readonly #usual = stored<string>('device', 'webcam');
  #requests = 0;

  get cameraId(): string | undefined {
    return this.stream?.getVideoTracks()[0]?.getSettings().deviceId;
  }

  /** Without an id, the camera that was last chosen, or any if that has gone. */
  async open(id?: string): Promise<void> {
    this.close();
    const request = this.#requests;
    if (id !== undefined) this.#usual.write(id);
    try {
      const stream = await streamFrom(this.#usual.read());
      // The browser may have taken its time to ask for leave.
      if (request !== this.#requests) return stop(stream);
      this.stream = this.video.srcObject = stream;
      stream.getVideoTracks()[0]?.addEventListener('ended', () => this.#fail('missing'));
      await this.video.play();
    } catch (error) {
      if (request === this.#requests) this.#fail(problemOf(error));
    }
    const devices = await navigator.mediaDevices.enumerateDevices();
    this.cameras = devices.filter(({ kind, label }) => kind === 'videoinput' && label !== '');
  }

  close(): void {
    this.#requests++;
    if (this.stream) stop(this.stream);
    this.stream = this.problem = undefined;
    this.video.srcObject = null;
  }

  /** Of the square in the middle of the picture, so that players who fidget at its sides are not waited for. */
  thumbnail(): Thumbnail | undefined {
    const { videoWidth: width, videoHeight: height } = this.video;
    const side = Math.min(width, height);
    if (!this.stream || !this.#small || side === 0) return undefined;
    this.#small.imageSmoothingQuality = 'medium';
    this.#small.drawImage(this.video, (width - side) / 2, (height - side) / 2, side, side, 0, 0, SIDE, SIDE);
    const { data } = this.#small.getImageData(0, 0, SIDE, SIDE);
    const at = (index: number): number => data[index] ?? 0;
    return range(SIDE ** 2).map((point) => (at(4 * point) + at(4 * point + 1) + at(4 * point + 2)) / 3);
  }

  #fail(problem: FeedProblem): void {
    this.close();
    this.problem = problem;
  }
}

async function streamFrom(id: string | undefined): Promise<MediaStream> {
  const video = { width: { ideal: 1920 }, height: { ideal: 1080 }, frameRate: { ideal: 10 } };
  if (id === undefined) return navigator.mediaDevices.getUserMedia({ video });
  return navigator.mediaDevices
    .getUserMedia({ video: { ...video, deviceId: { exact: id } } })
    .catch((error: unknown) => {
      if (problemOf(error) === 'missing') return streamFrom(undefined);
      throw error;
    });
}

function stop(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}

function problemOf(error: unknown): FeedProblem {
  const name = error instanceof Error ? error.name : '';
  if (name === 'NotAllowedError' || name === 'SecurityError') return 'denied';
  return name === 'NotFoundError' || name === 'OverconstrainedError' ? 'missing' : 'failed';
}
