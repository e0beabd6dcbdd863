import type { View } from './views.ts';

/** Why the host hangs up. */
export type Farewell =
  | 'code-needed'
  | 'wrong-code'
  | 'too-many-tries'
  | 'house-closed'
  | 'house-full'
  | 'cannot-save'
  | 'removed'
  | 'displaced'
  | 'other-version'
  | 'bad-message'
  | 'too-fast'
  | 'too-slow';

export type HostMessage =
  /** Carries a token when the device is new to the house. */
  | { readonly type: 'welcome'; readonly token: string | null }
  | View
  | { readonly type: 'pong' }
  | { readonly type: 'bye'; readonly reason: Farewell };
