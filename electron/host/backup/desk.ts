import { rm } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { basename, join } from 'node:path';
import { BACKUP_EXTENSION, type RestoreOffer, type RestoreResult } from '../../../shared/protocol/backups.ts';
import { answerJson, beginDownload, sendStream, turnAway, turnAwayTooLarge } from '../files/answers.ts';
import type { Exchange, FileRoute } from '../files/routes.ts';
import { saveBody } from '../files/uploads.ts';
import type { House } from '../house/house.ts';
import { messageOf, Trouble } from '../trouble.ts';
import { BACKUP_LIMIT } from './format.ts';
import { holdingsOf } from './holdings.ts';
import { BadBackup } from './reader.ts';
import { keepSafe, swapIn } from './restore.ts';
import { stage, type Staged } from './staging.ts';
import { newWorkroom, removeWorkroom, removeWorkrooms } from './workroom.ts';
import { backupOf, type SavedHouse } from './writer.ts';

interface World extends SavedHouse {
  readonly house: Pick<House, 'reopenAfter'>;
}

/** The owner's way to a backup and back. Sending a file only checks it: a second request, with its ticket, restores it. */
export class BackupDesk {
  readonly #world: World;
  readonly #downloads = new Set<ServerResponse>();
  #waiting: Staged | undefined;
  #isBusy = false;

  constructor(world: World) {
    this.#world = world;
    removeWorkrooms(world.folder);
  }

  routes(): FileRoute[] {
    const decision = /^\/backup\/([\w.-]+)\/(restore|discard)$/;
    const routes: Omit<FileRoute, 'ownerOnly'>[] = [
      { method: 'GET', path: /^\/backup$/, serve: ({ response }) => this.#send(response) },
      { method: 'POST', path: /^\/backup$/, serve: (exchange) => this.#alone(exchange, () => this.#check(exchange)) },
      { method: 'POST', path: decision, serve: (exchange) => this.#alone(exchange, () => this.#decide(exchange)) },
    ];
    return routes.map((route) => ({ ...route, ownerOnly: true }));
  }

  /** Throws away the backup that is waiting, if one is. */
  clear(): void {
    if (this.#waiting) removeWorkroom(this.#waiting.folder);
    this.#waiting = undefined;
  }

  async #send(response: ServerResponse): Promise<void> {
    this.#downloads.add(beginDownload(response, `house${BACKUP_EXTENSION}`, 'application/octet-stream'));
    await sendStream(response, backupOf(this.#world, Date.now())).finally(() => this.#downloads.delete(response));
  }

  async #alone({ response }: Exchange, work: () => Promise<void>): Promise<void> {
    if (this.#isBusy) return turnAway(response, 429, 'Another backup is being read. Wait for it.');
    this.#isBusy = true;
    try {
      await work();
    } catch (error) {
      const message = error instanceof Trouble ? error.message : `The backup cannot be unpacked: ${messageOf(error)}`;
      turnAway(response, error instanceof BadBackup ? 422 : 503, message);
    } finally {
      this.#isBusy = false;
    }
  }

  async #check({ request, response }: Exchange): Promise<void> {
    this.clear();
    const workroom = newWorkroom(this.#world.folder);
    const upload = join(workroom, 'upload');
    try {
      if (!(await saveBody(request, BACKUP_LIMIT, upload))) return turnAwayTooLarge(response, BACKUP_LIMIT);
      const staged = await stage(upload, workroom);
      await rm(upload);
      this.#waiting = staged;
      const offer = { ticket: basename(workroom), backup: staged.card, house: holdingsOf(this.#world.store) };
      answerJson(response, 200, offer satisfies RestoreOffer);
    } finally {
      if (!this.#waiting) removeWorkroom(workroom);
    }
  }

  async #decide({ response, parts: [ticket, decision] }: Exchange): Promise<void> {
    const staged = this.#waiting;
    if (!staged || ticket !== basename(staged.folder)) {
      return turnAway(response, 404, 'That backup is no longer waiting. Choose the file again.');
    }
    try {
      if (decision === 'discard') return answerJson(response, 200, {});
      const keptAs = await keepSafe(this.#world, Date.now());
      // A backup that is half written would hold parts of both houses.
      for (const download of this.#downloads) download.destroy();
      this.#world.house.reloadAfter(() => swapIn(this.#world, staged));
      answerJson(response, 200, { keptAs } satisfies RestoreResult);
    } finally {
      this.clear();
    }
  }
}
