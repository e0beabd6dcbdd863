// A marker is a line of a note in which we say what GCG has no line for. People can read it, and so can our reader.

/** `{word}` has no spaces, and `{text}` is the rest of the line. Saved files depend on the wording. */
const WORDING = {
  // What the bonus or the penalty above really is.
  miscount: 'Adjustment: these points were given or taken at the table. They belong to the play above.',
  adjustment: 'Adjustment: these points were given or taken at the table.{text}',
  'score-only': 'Score only: this was a play, not a pass and a bonus.{text}',

  // What the pass above really is.
  filler: 'Not a turn: this pass is here only because other programs need it.',
  resignation: 'Resigned.',
  'time-out': 'Out of time.',
  exchange: 'Tiles were exchanged.',

  'made-up-rack': 'This rack is made up.',
  'replaced-rack': 'This rack is made up. The one on record is {word}.',

  // Under the first move.
  'first-seat': 'At the table, {word} had the first seat.',

  // Under the last move.
  'went-out': 'Game over: {word} went out.',
  forfeit: 'Game over: {word} forfeited on time.',
  resigned: 'Game over: by resignation.',
  agreed: 'Game over: the table agreed to stop.',
  'all-pass-twice': 'Game over: everyone passed twice.',
  'six-scoreless-turns': 'Game over: six turns went without a score.',
  'left-with': 'At the table, {word} was left with {word}.',
  'final-score': 'At the table, {word} finished on {word}, after {word} for tiles and {word} for time.',

  // A player's note that cannot stand where it belongs.
  opening: 'Before the first move: {text}',
  continued: 'Continued: {text}',
} as const;

type MarkerName = keyof typeof WORDING;

export interface Marker {
  readonly name: MarkerName;
  /** One for each gap in the wording. */
  readonly values: readonly string[];
}

const GAP = /\{(?:word|text)\}/g;

const PATTERNS = Object.entries(WORDING).map(([name, wording]) => ({
  name: name as MarkerName,
  pattern: new RegExp(`^${wording.replaceAll('.', '\\.').replaceAll('{word}', '(\\S+)').replace('{text}', '(.*)')}$`),
}));

export function makeMarker(name: MarkerName, ...values: readonly string[]): string {
  const left = [...values];
  return WORDING[name].replace(GAP, () => left.shift() ?? '');
}

export function parseMarker(line: string): Marker | undefined {
  const found = PATTERNS.find(({ pattern }) => pattern.test(line));
  return found && { name: found.name, values: found.pattern.exec(line)?.slice(1) ?? [] };
}

/** A line of a player's note that would pass for a marker gains a backslash. */
export function escapeMarker(line: string): string {
  return readsAsMarker(line) ? `\\${line}` : line;
}

export function unescapeMarker(line: string): string {
  return readsAsMarker(line) ? line.replace(/^\\/, '') : line;
}

function readsAsMarker(line: string): boolean {
  return parseMarker(line.replace(/^\\+/, '')) !== undefined;
}
