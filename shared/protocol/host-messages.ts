import type { Result } from '../base/result.ts';
import type { Review } from '../scrabble/advice.ts';
import type { Verdict } from '../words/verdict.ts';
import type { Refusal } from './refusals.ts';
import type { TableId, View } from './views.ts';

/** Why the host hangs up. */
export const DISCONNECT_REASONS = [
  'code-needed',
  'wrong-code',
  'too-many-tries',
  'house-closed',
  'house-full',
  'cannot-save',
  'removed',
  'displaced',
  'other-version',
  'bad-message',
  'too-fast',
  'too-slow',
] as const;
export type DisconnectReason = (typeof DISCONNECT_REASONS)[number];

/** The word judge's verdict, with the name of the list that it went by. */
export type Ruling = Verdict & { readonly list: string };

export type HostMessage =
  /** Carries a token when the device is new to the house. */
  | { readonly type: 'welcome'; readonly token: string | null }
  | View
  /** Sent once, to the page that asked. */
  | { readonly type: 'review'; readonly table: TableId; readonly answer: Result<Review, Refusal> }
  | { readonly type: 'ruling'; readonly number: number; readonly answer: Result<Ruling, Refusal> }
  /** The value is one of `Answers`, as the question of that number called for. */
  | { readonly type: 'answer'; readonly number: number; readonly answer: Result<unknown, Refusal> }
  | { readonly type: 'pong' }
  | { readonly type: 'bye'; readonly reason: DisconnectReason };
