import type { TableView } from '../../../shared/protocol/views.ts';
import { t } from '../../locale/messages.ts';
import { listName } from '../../locale/names.ts';
import type { GameGuide, RuleSection } from '../../table/game-page.ts';
import { listed } from '../../ui/format.ts';

/** One that holds for only some of the players is under their `names`. */
type Rule = string | { readonly text: string; readonly names: readonly string[] };

/** A part of the rules as it is first worded. `false` stands for a rule that does not apply. */
export type SectionDraft = readonly [title: string, ...rules: (Rule | false)[]];

/** The table's own choices are found by wording the usual rules too, so no option can be left unmarked. */
export function ruleSections(drafts: readonly SectionDraft[], usual: readonly SectionDraft[] = drafts): RuleSection[] {
  const usualRules = new Set(usual.flat());
  const worded = (rule: Rule): RuleSection['rules'][number] => {
    if (typeof rule === 'string') return { text: rule, isOwn: !usualRules.has(rule) };
    const { text, names } = rule;
    // English, French and Spanish all go on in lower case after a colon.
    const sentence = text.charAt(0).toLowerCase() + text.slice(1);
    return { ...worded(text), text: t('For {names}: {sentence}', { names: listed(names), sentence }) };
  };
  return drafts
    .map(([title, ...rules]) => ({ title, rules: rules.filter((rule) => rule !== false).map(worded) }))
    .filter(({ rules }) => rules.length > 0);
}

/** A rule that may differ from seat to seat: once if it is the same for all, and otherwise once for each wording. */
export function bySeat<Seat extends { readonly name: string }>(
  seats: readonly Seat[],
  describe: (seat: Seat) => string | false,
): Rule[] {
  const texts = seats.map(describe);
  const distinct = [...new Set(texts)];
  const namesFor = (text: string): string[] => seats.filter((_, seat) => texts[seat] === text).map(({ name }) => name);
  return distinct
    .filter((text) => text !== false)
    .map((text) => (distinct.length === 1 ? text : { text, names: namesFor(text) }));
}

export function describeLookUps(allowed: boolean): string {
  return allowed ? t('You may use the dictionary.') : t('The dictionary is shut until the game ends.');
}

/** A game's own rules at a table, and then those about words, which every game shares. */
export function rulesOf(table: TableView, guide: GameGuide): RuleSection[] {
  return [...guide.rules(table), ...wordRules(table)];
}

function wordRules({ words, usesHouseWords, votedWords }: TableView): RuleSection[] {
  const draft = (isChosen: boolean): SectionDraft => [
    t('Words'),
    t('The list in use: {name}. Names, abbreviations and words with a hyphen or an apostrophe do not count.', {
      name: listName(words.name),
    }),
    words.language === 'spanish' && t('CH, LL and RR are one tile each, and may not be spelt with two.'),
    isChosen && !usesHouseWords
      ? t('The words that this house has added or banned make no difference here.')
      : t('The words that this house has added or banned count too.'),
    t('The table may vote in a word that the list lacks. The game then counts as assisted.'),
    isChosen && votedWords.length > 0 && t('Voted in so far: {words}.', { words: listed(votedWords) }),
  ];
  return ruleSections([draft(true)], [draft(false)]);
}
