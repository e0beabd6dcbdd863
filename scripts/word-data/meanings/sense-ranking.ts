// WordNet orders a word's senses by counts from a small body of old text, and most were never counted at all. So TURTLE
// is first a sweater, and CANARY an informer. This puts first the sense that a family would expect.
import { sum } from '../../../shared/base/lists.ts';
import type { Sense } from '../../../shared/dictionary/meaning.ts';
import { MAX_SENSES, type Definition } from './headwords.ts';
import type { Synset, WordSense } from './wordnet.ts';

const LONGEST_EXAMPLE = 80;

/** What a sense gains, in counts, by its field: animals, food, plants, things made, the body and nature. */
const FIELD_GAINS: Readonly<Record<number, number>> = { 5: 0.7, 13: 0.5, 20: 0.3, 6: 0.3, 8: 0.3, 17: 0.3 };
/** The word is the first of its synonyms, and so the usual name for the thing. */
const USUAL_NAME_GAIN = 1;
/** A sense that was met at all beats those that never were. */
const MET_GAIN = 2;
const SPECIAL_USE_LOSS = 1;
const LOSS_A_PLACE = 0.2;
/** A player who sees DUCK or NAIL alone thinks of the thing, though writers more often use the verb. */
const THING_FACTOR = 3;

/** Pointers to the usages "ethnic slur", "obscenity" and "disparagement". */
const OFFENSIVE_USAGES = [';u 06731706', ';u 07139048', ';u 06730109'];
const SAID_TO_OFFEND =
  /\b(obscene|offensive|derogatory|disparaging|vulgar|insulting|pejorative) (terms?|words?|names?|slang)\b|ethnic slur|\(offensive|term of disparagement/;
/** Such as COW and DOG have. WordNet leaves them untagged. */
const SLIGHTS_A_WOMAN = /^an? .*\b(ugly|unpleasant|spiteful|malicious|scolding|untidy)\b.* woman\b/;
const FOR_ADULTS =
  /\b(sex|sexual(ly)?|homosexual\w*|intercourse|genital\w*|penis|vagina|testicles?|semen|orgasm|erotic|masturbat\w+|prostitutes?|promiscuous|marijuana|heroin|cocaine)\b/;

/** The definitions of one word. `isRude` keeps examples clean. */
export function definitionsOf(senses: readonly WordSense[], isRude: (word: string) => boolean): Definition[] {
  const plain = senses.filter((sense) => !isUnfit(sense));
  const ranked = (plain.length > 0 ? plain : senses)
    .map((sense) => ({ sense, score: scoreOf(sense) }))
    .sort((a, b) => b.score - a.score);

  return [...new Set(ranked.map(({ sense }) => sense.synset.part))].map((part) => {
    const own = ranked.filter(({ sense }) => sense.synset.part === part);
    return {
      part,
      isUnfit: plain.length === 0,
      weight: Math.max(sum(own.map(({ sense }) => sense.count)), own[0]?.score ?? 0),
      senses: own.slice(0, MAX_SENSES).map(({ sense }) => displayedSense(sense, isRude)),
    };
  });
}

function isOffensive({ pointers, gloss }: Synset): boolean {
  return pointers.some((pointer) => OFFENSIVE_USAGES.includes(pointer)) || SAID_TO_OFFEND.test(gloss);
}

/** A slur, or slang for something adult. It is left out of a word that means anything else. */
function isUnfit({ word, synset }: WordSense): boolean {
  return (
    isOffensive(synset) ||
    synset.gloss.includes('street name') ||
    SLIGHTS_A_WOMAN.test(synset.gloss) ||
    (FOR_ADULTS.test(synset.gloss) && synset.words[0] !== word)
  );
}

function scoreOf({ word, synset, number, count }: WordSense): number {
  const isSpecial = synset.pointers.some((pointer) => /^;[cu]/.test(pointer)) || FOR_ADULTS.test(synset.gloss);
  const isUsualName = synset.words[0] === word;
  const fieldGain = FIELD_GAINS[synset.field] ?? 0;
  return (
    count * (isUsualName && fieldGain > 0 ? THING_FACTOR : 1) +
    (count > 0 ? MET_GAIN : 0) +
    fieldGain +
    (isUsualName ? USUAL_NAME_GAIN : 0) -
    (isSpecial ? SPECIAL_USE_LOSS : 0) -
    LOSS_A_PLACE * number
  );
}

function displayedSense({ word, synset }: WordSense, isRude: (word: string) => boolean): Sense {
  const { gloss, examples } = synset;
  if (isOffensive(synset)) return { gloss: SAID_TO_OFFEND.test(gloss) ? gloss : `(offensive) ${gloss}`, example: null };

  // An example belongs to the whole synset, and may well show one of the other words.
  const example = examples.find((text) => {
    const words = text.toLowerCase().split(/[^a-z]+/);
    const isClean = !FOR_ADULTS.test(`${gloss} ${text}`) && !words.some(isRude);
    return text.length <= LONGEST_EXAMPLE && isClean && words.some((other) => other.startsWith(word));
  });
  return { gloss, example: example ?? null };
}
