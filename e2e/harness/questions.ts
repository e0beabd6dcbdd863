import { vi } from 'vitest';
import type { Outcome } from '../../electron/host/tables/context.ts';
import { ANSWER_SCHEMAS, type AnswerTo, type Question } from '../../shared/protocol/questions.ts';
import type { DirectClient } from './clients.ts';

let asked = 0;

/** Waits for a worker if the answer needs one. The question is sent at once. */
export async function answerTo<Asked extends Question>(
  client: DirectClient,
  question: Asked,
): Promise<Outcome<AnswerTo<Asked>>> {
  const number = ++asked;
  client.sendRaw({ type: 'ask', number, question });
  const find = () =>
    client.protocol.received.filter((one) => one.type === 'answer').find((one) => one.number === number);
  const { answer } = await vi.waitUntil(find, { timeout: 60_000, interval: 5 });
  return answer as Outcome<AnswerTo<Asked>>;
}

/** Throws the code of a refusal, and throws if a visiting page could not read the answer. */
export async function valueOf<Asked extends Question>(client: DirectClient, question: Asked): Promise<AnswerTo<Asked>> {
  const answer = await answerTo(client, question);
  if (!answer.ok) throw new Error(answer.refusal.code);
  ANSWER_SCHEMAS[question.about].parse(answer.value);
  return answer.value;
}
