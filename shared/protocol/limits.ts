/** Goes up only when a client of the old version can no longer talk to the host. */
export const PROTOCOL_VERSION = 1;

export const LIMITS = {
  messageBytes: 16 * 1024,
  messagesPerSecond: 30,
  /** Larger than a full outbox, which a client sends all at once when it reconnects. */
  messageBurst: 200,
  outbox: 128,
  firstMessageMs: 5_000,
  pingEveryMs: 5_000,
  silenceMs: 15_000,
  connections: 500,
  openTables: 100,
  nameLength: 40,
  people: 1000,
  /** Players in the evening's tally. */
  tally: 16,
  /** Games that a display lists side by side, and the most for which it is also sent their tiles. */
  displayedTables: 12,
  picturedTables: 4,
  importedLists: 20,
  /** Added and banned together, in each language. */
  houseWords: 500,
  /** Wrong house codes from one address, and how soon it earns another try. */
  codeTries: 5,
  codeTryEveryMs: 10_000,
} as const;

export const DEFAULT_PORT = 7464;
export const SEAT_COLOURS = 8;
export const HOUSE_CODE_LENGTH = 5;
export const HOUSE_CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
