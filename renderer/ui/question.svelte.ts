export interface Confirmation {
  readonly title: string;
  readonly text: string;
  /** The words on the button that goes ahead. */
  readonly yes: string;
  readonly onyes: () => void;
}

export const asking: { question: Confirmation | null } = $state({ question: null });

/** Asks before something that cannot be undone. */
export function askToConfirm(question: Confirmation): void {
  asking.question = question;
}
