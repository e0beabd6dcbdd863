import type { Look } from '../../../shared/protocol/avatars.ts';
import { nameKey, normalizeName } from '../../../shared/protocol/names.ts';
import type { HouseView, PersonSummary } from '../../../shared/protocol/views.ts';
import type { HostClient } from '../../link/host-client.svelte.ts';

/** A name and a look, while somebody is choosing them for this device. */
export class Introduction {
  typed = $state('');
  /** Until they pick, they have the look of the person with that name, or else the one that the house offers. */
  #picked = $state.raw<Partial<Look>>();
  readonly #host: HostClient;
  /** As it was at first. The house's offer moves on whenever somebody else arrives. */
  readonly #you: HouseView['you'] | undefined;

  constructor(host: HostClient) {
    this.#host = host;
    this.#you = host.view?.house.you;
    this.typed = this.#you?.name ?? '';
  }

  get name(): string | undefined {
    return normalizeName(this.typed);
  }

  /** Whom the house already knows by this name. */
  get known(): PersonSummary | undefined {
    const key = nameKey(this.name ?? '');
    return this.#host.view?.lobby?.household.find(({ name }) => nameKey(name) === key);
  }

  /** None in an older house, which keeps no faces. */
  get look(): Look | undefined {
    const { avatar, colour = 0 } = { ...(this.known ?? this.#offered), ...this.#picked };
    return avatar === undefined ? undefined : { avatar, colour };
  }

  /** The first offer stands, unless somebody else has joined with part of it: two at a table cannot share a colour. */
  get #offered(): { avatar: string | undefined; colour: number | undefined } {
    const { house, lobby } = this.#host.view ?? {};
    const first = this.#you;
    const kept = <Part extends keyof Look>(part: Part): HouseView['you'][Part] | undefined => {
      const isTaken = first?.person === null && lobby?.household.some((person) => person[part] === first[part]);
      return (isTaken ? house?.you : first)?.[part];
    };
    return { avatar: kept('avatar'), colour: kept('colour') };
  }

  /** Only the part that changed counts, so that picking a colour does not cost a known person their face. */
  pick({ avatar, colour }: Look): void {
    this.#picked = { ...this.#picked, ...(avatar === this.look?.avatar ? { colour } : { avatar }) };
  }

  /** The device takes the name, and becomes that person. */
  join(): void {
    const { name, look } = this;
    if (name === undefined) return;
    void this.#host.send({ type: 'rename', name });
    if (!look) return;
    // Somebody new on a device that has been another's must not be left with their look.
    const offered = this.#you?.person === null ? look : {};
    void this.#host.send({ type: 'set-look', name, ...offered, ifNew: true }, ['too-many-people']);
    if (this.#picked) void this.#host.send({ type: 'set-look', name, ...this.#picked }, ['too-many-people']);
  }

  /** The device's present person takes the name and the look. Says whether the house agreed. */
  async change(): Promise<boolean> {
    const { name } = this;
    const you = this.#host.view?.house.you;
    if (name === undefined || !you) return false;
    if (this.#picked) void this.#host.send({ type: 'set-look', name: you.name, ...this.#picked });
    return name === you.name || !(await this.#host.send({ type: 'rename', name, everywhere: true })).refusal;
  }
}
