export const REACTIONS = ['clap', 'laugh', 'wow', 'hmm', 'gasp', 'love'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** How long a reaction stays in the views, and how many can be there at once. Any more are dropped. */
export const REACTION_LIMITS = { lastsMs: 5_000, fromDevice: 3, atTable: 8 } as const;
