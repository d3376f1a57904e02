import type { Findings, Flag } from '../../src/domain/written/suggestion';
import type { Task } from '../../src/domain/written/task';
import type { LanguageApi, ReadAnswer } from '../../src/domain/written/workers';
import { installedVersion } from '../runtime/packs';
import { flagger } from './flags';
import { quantitiesInTexts } from './quantities/find';
import { judgesWithoutModelAnswer } from './signals/no-model-answer';
import { MODEL_SIGNALS, WORD_SIGNALS } from './signals/registry';
import type { AnswerReader, Signal } from './signals/signal';

const NOT_FOR_MODELS: (Flag | undefined)[] = ['blank', 'too-long'];

/** The later finding holds, but an idea keeps the words that were found for it. */
function merged(earlier: Required<Findings>, later: Findings): Required<Findings> {
  const evidence = { ...earlier.evidence, ...later.evidence };
  const spanned = earlier.evidence.ideas;
  if (spanned) evidence.ideas = evidence.ideas?.map((idea, at) => ({ ...idea, spans: spanned[at].spans }));
  return {
    features: { ...earlier.features, ...later.features },
    vectors: { ...earlier.vectors, ...later.vectors },
    evidence,
  };
}

/** Prepares the signals at the first answer, so that no model is loaded for findings that are known. */
function together(signals: Signal[], task: Task): (answer: string) => Promise<Required<Findings>> {
  let readers: Promise<(AnswerReader | null)[]> | undefined;
  return async (answer) => {
    readers ??= Promise.all(signals.map((signal) => signal(task)));
    let findings: Required<Findings> = { features: {}, vectors: {}, evidence: {} };
    for (const read of await readers) if (read) findings = merged(findings, await read(answer));
    return findings;
  };
}

function readerFor(task: Task, hasModels: boolean) {
  const [flagOf, byWords, byModels] = [
    flagger(task),
    together(WORD_SIGNALS, task),
    together(MODEL_SIGNALS, task),
  ];
  return async (text: string, known?: Findings): Promise<ReadAnswer> => {
    const flag = flagOf(text);
    const found = hasModels && !known && !NOT_FOR_MODELS.includes(flag) ? await byModels(text) : undefined;
    const findings = merged(await byWords(text), known ?? found ?? { features: {} });
    return { reading: { ...findings, text, evidence: { ...findings.evidence, flag } }, found };
  };
}

let latest: { key: string; read: ReturnType<typeof readerFor> } | undefined;

export const language: LanguageApi = {
  quantities: quantitiesInTexts,

  async findingsKey(task) {
    const version = await installedVersion('short-answers');
    const { text, context, points, modelAnswers, keyIdeas } = task;
    const basis = [text, context, points, modelAnswers, keyIdeas, judgesWithoutModelAnswer(task)];
    return version && JSON.stringify([version, ...basis]);
  },

  async read(task, answers) {
    const packs = await Promise.all([installedVersion('short-answers'), installedVersion('grammar')]);
    const key = JSON.stringify([task, packs]);
    if (latest?.key !== key) latest = { key, read: readerFor(task, packs[0] !== null) };
    const { read } = latest;
    const results: ReadAnswer[] = [];
    for (const { text, known } of answers) results.push(await read(text, known));
    return results;
  },
};
