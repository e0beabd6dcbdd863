import type { HintStep } from '../../shared/core/hints.ts';
import type { HintView } from '../../shared/protocol/views.ts';
import { t } from '../locale/messages.ts';

/** The step that the hint button asks for next. Nothing, once the hint has told all that it has. */
export function nextHintStep(hint: HintView<{ readonly kind: string }> | null): HintStep | undefined {
  if (hint === null) return 1;
  if (hint.status !== 'found') return hint.step;
  if (hint.advice.kind === 'where') return 2;
  return hint.advice.kind === 'start' ? 3 : undefined;
}

export function describeHint<Advice>(
  hint: HintView<Advice> | null,
  describe: (advice: Advice) => string,
): string | undefined {
  if (hint?.status === 'found') return describe(hint.advice);
  return hint
    ? { thinking: t('Looking…'), failed: t('No hint was found in time. Try again.') }[hint.status]
    : undefined;
}
