import type { AllFindings, Findings, Flag } from '../../src/domain/written/suggestion';
import type { Task } from '../../src/domain/written/task';
import type { LanguageApi, ReadAnswer } from '../../src/domain/written/workers';
import { installedVersion } from '../runtime/packs';
import { flagger } from './flags';
import { quantitiesInTexts } from './quantities/find';
import { quantityReader } from './quantities/mark';
import { inOwnText, restated } from './restate';
import { judgesWithoutModelAnswer } from './signals/no-model-answer';
import { MODEL_SIGNALS, QUANTITY_SIGNAL, WORD_SIGNALS } from './signals/registry';
import type { AnswerReader, Signal } from './signals/signal';
import { zeroShotVersion } from './signals/zero-shot';

const NOT_FOR_MODELS: (Flag | undefined)[] = ['blank', 'too-long'];

/** The later finding holds, but an idea keeps the words that were found for it. */
function merged(earlier: AllFindings, later: Findings): AllFindings {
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
function together(signals: Signal[], task: Task): (answer: string) => Promise<AllFindings> {
  let readers: Promise<(AnswerReader | null)[]> | undefined;
  return async (answer) => {
    readers ??= Promise.all(signals.map((signal) => signal(task)));
    let findings: AllFindings = { features: {}, vectors: {}, evidence: {} };
    for (const read of await readers) if (read) findings = merged(findings, await read(answer));
    return findings;
  };
}

type Reader = (text: string, known?: Findings) => Promise<ReadAnswer>;

function readerFor(task: Task, hasModels: boolean): Reader {
  if (task.quantity) {
    const read = quantityReader(task, task.quantity);
    return async (text) => ({ reading: read(text) });
  }
  const [flagOf, byQuantities, byWords, byModels] = [
    flagger(task),
    QUANTITY_SIGNAL(task),
    together(WORD_SIGNALS, task),
    together(MODEL_SIGNALS, task),
  ];
  return async (own, kept) => {
    const { rewrites = [], ...quantities } = (await (await byQuantities)?.(own)) ?? { features: {} };
    const text = restated(own, rewrites);
    const flag = flagOf(text);
    // What the models found holds only for the text that they were shown.
    const known = kept && restated(own, kept.rewrites ?? []) === text ? kept : undefined;
    const asksModels = hasModels && !known && !NOT_FOR_MODELS.includes(flag);
    const found = asksModels ? { ...(await byModels(text)), rewrites } : undefined;
    const findings = merged(merged(await byWords(text), quantities), known ?? found ?? { features: {} });
    const evidence = { ...inOwnText(findings.evidence, rewrites), flag };
    return {
      reading: { ...findings, text: own, restated: text === own ? undefined : text, evidence },
      found,
    };
  };
}

let latest: { key: string; read: Reader } | undefined;

export const language: LanguageApi = {
  quantities: quantitiesInTexts,

  async findingsKey(task) {
    if (task.quantity) return null;
    const version = await installedVersion('short-answers');
    const { text, context, points, modelAnswers, keyIdeas } = task;
    const basis = [text, context, points, modelAnswers, keyIdeas, judgesWithoutModelAnswer(task)];
    const zeroShot = await zeroShotVersion(task);
    return version && JSON.stringify([version, ...basis, ...(zeroShot ? [zeroShot] : [])]);
  },

  async read(task, answers) {
    const packs = await Promise.all([
      installedVersion('short-answers'),
      installedVersion('grammar'),
      installedVersion('quantities'),
      zeroShotVersion(task),
    ]);
    const key = JSON.stringify([task, packs]);
    if (latest?.key !== key) latest = { key, read: readerFor(task, packs[0] !== null) };
    const { read } = latest;
    const results: ReadAnswer[] = [];
    for (const { text, known } of answers) results.push(await read(text, known));
    return results;
  },
};
