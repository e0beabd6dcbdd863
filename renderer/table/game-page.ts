import type { Component } from 'svelte';
import type { GameTypes } from '../../shared/core/game.ts';
import type { TableView } from '../../shared/protocol/views.ts';
import type { TableClient } from './client.svelte.ts';

export interface OptionsProps<T extends GameTypes> {
  options: T['options'];
  names: readonly string[];
  onchange: (options: T['options']) => void;
}

export interface SeatOptionsProps<T extends GameTypes> {
  options: T['options'];
  own: T['seatOptions'];
  seatCount: number;
  onchange: (own: T['seatOptions']) => void;
}

/** All that the lobby and the table need from one game's screens. */
export interface GamePage<T extends GameTypes = GameTypes> {
  readonly Options: Component<OptionsProps<T>>;
  readonly SeatOptions: Component<SeatOptionsProps<T>>;
  readonly Screen: Component<{ client: TableClient<T> }>;
  /** For a TV. It is only ever given the public view. */
  readonly Display: Component<{ client: TableClient<T> }>;
  whyNotStart(table: TableView<T>): string | undefined;
  /** What a vote is about, to follow "Ann asks to". */
  describeProposal(command: T['command'], client: TableClient<T>): string;
}
