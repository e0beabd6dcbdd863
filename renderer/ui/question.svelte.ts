export interface Question {
  readonly title: string;
  readonly text: string;
  /** The words on the button that goes ahead. */
  readonly yes: string;
  readonly onyes: () => void;
}

export const asking: { question: Question | null } = $state({ question: null });

/** Asks before something that cannot be undone. */
export function askFirst(question: Question): void {
  asking.question = question;
}
