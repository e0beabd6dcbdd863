import { isDeepStrictEqual } from 'node:util';
import { itemAt } from '../../../shared/base/lists.ts';
import { refuse, succeed } from '../../../shared/base/result.ts';
import type { Seat } from '../../../shared/core/game.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import type { ProposedWord, Vote } from '../../../shared/protocol/views.ts';
import type { Language } from '../../../shared/words/alphabet.ts';
import { houseWordCount, playableWord, withRuling, type HouseWords } from '../../../shared/words/house-words.ts';
import { alphabetOf, TILE_SETS } from '../../../shared/words/tile-sets.ts';
import type { Device } from '../store/records.ts';
import { connectedPlayerOf, mayHearVerdicts, wasRemoved } from './access.ts';
import type { CommandContext, Outcome } from './context.ts';
import { readMove, rejudged, runGameCommand } from './play.ts';
import { actsFor, computersAt, gameOf, holdsSeat, isRunning, type Table } from './table.ts';

/** What a vote is about. */
type Proposal = Pick<Vote, 'proposer' | 'command' | 'word'>;
type WordProposal = ProposedWord & { readonly seat: Seat };

function openVote({ vote }: Table): Vote | undefined {
  return vote?.declinedBy === null ? vote : undefined;
}

function isHere({ id, seats }: Table, seat: Seat, { presence }: CommandContext): boolean {
  return presence.isAt(id, itemAt(seats, seat).device);
}

function isConnected({ seats }: Table, seat: Seat, context: CommandContext): boolean {
  return connectedPlayerOf(itemAt(seats, seat), context) !== undefined;
}

function stillIn({ live }: Table): readonly Seat[] {
  return live?.summary.stillIn ?? [];
}

/**
 * Tries the proposal out. Every person still in has a say, save one whom it would remove and who is not connected.
 * Whoever's doubted word it would let stand has agreed already. Computers go by the list, so with only them to ask, the
 * word must be added to it.
 */
function tryProposal(
  table: Table,
  { proposer, command, word }: Proposal,
  context: CommandContext,
): Outcome<{ after: Table; voters: Seat[]; rescued: readonly Seat[] }> {
  const computers = computersAt(table);
  const after = word
    ? mayVoteIn(table, word, context)
    : runGameCommand(table, { kind: 'table', proposer, computers }, command, context);
  if (!after.ok) return after;
  // Those at a real table have agreed before anyone touches the screen.
  if (word && gameOf(table).config.openToAll) return succeed({ after: after.value, voters: [], rescued: [] });
  const people = stillIn(table).filter((seat) => !computers.includes(seat));
  const voters = people
    .filter((seat) => !wasRemoved(table, itemAt(table.seats, seat), context))
    .filter((seat) => stillIn(after.value).includes(seat) || isConnected(table, seat, context));
  const rescued = gameOf(table).rescuedBy?.(table.live?.state, command, word?.word) ?? [];
  const hasOnlyComputersToAsk =
    rescued.length > 0 && people.every((seat) => rescued.includes(seat)) && stillIn(table).length > people.length;
  if (hasOnlyComputersToAsk && !word) return refuse({ code: 'computers-say-no' });
  return succeed({ after: after.value, voters: voters.filter((seat) => !rescued.includes(seat)), rescued });
}

export function propose(table: Table, device: Device, seat: Seat, input: unknown, context: CommandContext): Outcome {
  const command = readMove(table, device, seat, input);
  if (!command.ok) return command;
  // A real table's rules take any command as a proposal too, a challenge included.
  if (gameOf(table).config.openToAll && !mayHearVerdicts(table, device.id, context))
    return refuse({ code: 'dictionary-shut' });
  return openOrJoinVote(table, device, { proposer: seat, command: command.value, word: null }, context);
}

export function proposeWord(table: Table, device: Device, asked: WordProposal, context: CommandContext): Outcome {
  const { seat: proposer, forGood } = asked;
  if (!actsFor(table, device.id, proposer)) return refuse({ code: 'not-your-seat' });
  if (!table.live?.summary.stillIn.includes(proposer)) return refuse({ code: 'you-are-out' });
  if (table.pause?.why === 'asked') return refuse({ code: 'paused' });
  const word = readWord(asked.word, table.words.language);
  if (!word.ok) return word;
  return openOrJoinVote(table, device, { proposer, command: null, word: { word: word.value, forGood } }, context);
}

/** To ask for what is already being asked is to agree to it. */
function openOrJoinVote(table: Table, device: Device, proposal: Proposal, context: CommandContext): Outcome {
  const open = openVote(table);
  if (open) {
    const isSame = isDeepStrictEqual([open.command, open.word], [proposal.command, proposal.word]);
    return isSame ? castVote(table, device, open.id, true) : refuse({ code: 'vote-under-way' });
  }

  const tried = tryProposal(table, proposal, context);
  if (!tried.ok) return tried;
  const id = table.votesHeld + 1;
  const waitingFor = tried.value.voters.filter((seat) => seat !== proposal.proposer);
  const agreed = tried.value.rescued.filter((seat) => seat !== proposal.proposer);
  const vote = { ...proposal, id, waitingFor, agreed, declinedBy: null };
  return succeed({ ...table, votesHeld: id, vote });
}

/** A device answers for all of its seats at once. The proposer may say no, to withdraw. */
export function castVote(table: Table, device: Device, id: number, agree: boolean): Outcome {
  const vote = openVote(table);
  if (vote?.id !== id) return refuse({ code: 'no-such-vote' });
  const mine = [...vote.waitingFor, vote.proposer].filter((seat) => holdsSeat(table, device.id, seat));
  if (mine.length === 0) {
    const isRepeat = agree && vote.agreed.some((seat) => holdsSeat(table, device.id, seat));
    return isRepeat ? succeed(table) : refuse({ code: 'not-yours-to-answer' });
  }
  if (!agree) return succeed({ ...table, vote: { ...vote, declinedBy: itemAt(mine, 0) } });

  const agreed = [...vote.agreed, ...vote.waitingFor.filter((seat) => mine.includes(seat))];
  const waitingFor = vote.waitingFor.filter((seat) => !mine.includes(seat));
  return succeed({ ...table, vote: { ...vote, agreed, waitingFor } });
}

/** Carries a vote that has everyone's consent, and drops one that the game has moved past. */
export function settleVote(table: Table, context: CommandContext): Table {
  const vote = openVote(table);
  if (!vote) return table;
  const tried = tryProposal(table, vote, context);
  if (!tried.ok) return { ...table, vote: null };

  // Whoever has left the game since has no more say.
  const waitingFor = vote.waitingFor.filter((seat) => tried.value.voters.includes(seat));
  if (waitingFor.length === 0)
    return { ...(vote.word ? voteIn(table, vote.word, context) : tried.value.after), vote: null };
  return waitingFor.length < vote.waitingFor.length ? { ...table, vote: { ...vote, waitingFor } } : table;
}

/**
 * Whether a vote lacks only the consent of seats that are away. A proposer never wins merely by being alone, and nobody
 * who is connected is put out of a game unasked.
 */
export function waitsOnlyForAbsent(table: Table, context: CommandContext): boolean {
  const vote = openVote(table);
  const anyHere = (seats: readonly Seat[]): boolean => seats.some((seat) => isHere(table, seat, context));
  if (!vote || !isRunning(table) || !anyHere(vote.agreed) || anyHere(vote.waitingFor)) return false;
  const tried = tryProposal(table, vote, context);
  return tried.ok && vote.waitingFor.every((seat) => stillIn(tried.value.after).includes(seat));
}

export function stopWaiting(table: Table): Table {
  return { ...table, vote: table.vote && { ...table.vote, waitingFor: [] } };
}

export function readWord(typed: string, language: Language): Outcome<string> {
  const word = playableWord(typed, alphabetOf(TILE_SETS[language]));
  return word === undefined ? refuse({ code: 'cannot-be-a-word' }) : succeed(word);
}

/** The word list is never asked, so a vote tells nobody whether the word was good already. */
function mayVoteIn(table: Table, { word, forGood }: ProposedWord, { library }: CommandContext): Outcome {
  const amendments = [table.houseWords, ...(forGood ? [library.houseWords(table.words.language)] : [])];
  const overflows = (words: HouseWords): boolean =>
    houseWordCount(withRuling(words, word, 'added')) > LIMITS.houseWords;
  if (amendments.some(({ banned }) => banned.includes(word))) return refuse({ code: 'word-banned' });
  return amendments.some(overflows) ? refuse({ code: 'too-many-words', limit: LIMITS.houseWords }) : succeed(table);
}

function voteIn(table: Table, { word, forGood }: ProposedWord, context: CommandContext): Table {
  if (forGood) context.library.ruleOnWord(table.words.language, word, 'added');
  const votedWords = [...new Set([...table.votedWords, word])];
  return rejudged({ ...table, houseWords: withRuling(table.houseWords, word, 'added'), votedWords }, context);
}
