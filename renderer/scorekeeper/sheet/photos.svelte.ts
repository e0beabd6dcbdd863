import { photoPath, type PhotoReply } from '../../../shared/protocol/photos.ts';
import type { TableId } from '../../../shared/protocol/views.ts';
import { OWN_HOUSE } from '../../link/endpoint.ts';
import { readText } from '../../link/files.ts';
import { useHost } from '../../link/host-client.svelte.ts';
import { hasKeyboard } from './keyboard.ts';

/** A photo that is still to be read, or what the webcam has had read. */
export type Shot = File | PhotoReply;

/** What the scorekeeper's screen knows of photos. All else about them is loaded when one is taken. */
export class Photos {
  /** It takes the place of the sheet until it is accepted or put away. */
  shot = $state.raw<Shot | null>(null);
  /** A player has begun to work on the shot, so the webcam must leave it be. */
  isBeingEdited = $state(false);
  /** Turns come from photos here, so the sheet need not bring up a phone's keyboard. */
  areInUse = false;
  webcam = $state<'off' | 'aiming' | 'watching'>('off');
  webcamSeesBoard = $state(true);
  picker: HTMLInputElement | undefined = $state();

  /** Another house's table is reached by its socket alone. */
  readonly areOffered = useHost().endpoint === OWN_HOUSE;
  /** Over plain HTTP a browser has live cameras only on loopback, which is the host's own machine. */
  readonly offersWebcam = this.areOffered && 'mediaDevices' in navigator && hasKeyboard();

  readonly #table: () => TableId;

  constructor(table: () => TableId) {
    this.#table = table;
  }

  /** Opens a phone's camera, or a file chooser. A browser allows that only during a press. */
  readonly take = (): void => {
    this.picker?.click();
    this.warmUpReader();
  };

  /** The host starts its reader while a photo is being taken, which halves the wait for it. */
  warmUpReader(): void {
    void readText(photoPath(this.#table()));
  }

  show(shot: Shot | null): void {
    this.shot = shot;
    this.areInUse = true;
    this.isBeingEdited = shot instanceof File;
  }
}
