// Checks the numbers and units of a short answer exactly, which no language model does.
import { differenceOf, isSameAmount } from '../../../../src/domain/quantities/compare';
import { type Notation, UNKNOWN_NOTATION, withOtherMark } from '../../../../src/domain/quantities/notation';
import { isBare } from '../../../../src/domain/quantities/quantity';
import type { QuantityEvidence } from '../../../../src/domain/quantities/reasons';
import type { Findings, Rewrite } from '../../../../src/domain/written/suggestion';
import { fullAnswers, type Task } from '../../../../src/domain/written/task';
import { settledMentions } from '../../quantities/find';
import type { Tagger } from '../../quantities/tagger';
import type { Signal } from '../signal';
import { doubtOf } from './doubt';
import { agrees, endsOf, hasTheNumber, isAsked, type Pair, type Pairing, pairWith } from './pair';
import { type Question, type Stated, type Statement, statementOf } from './stated';

/** Pairing takes time in the square of this. An answer with more is left to the teacher. */
const MOST_QUANTITIES = 100;
const READS_TWO_WAYS = /\p{Nd}[.,]\p{Nd}{3}(?!\p{Nd})/u;

/** A small count is often put otherwise, as "both" for "two". */
const isSmallCount = ({ quantity }: Stated): boolean =>
  isBare(quantity) && Number.isInteger(quantity.value) && quantity.value >= 0 && quantity.value <= 10;

/** Each quantity that is right but written otherwise, as the teacher wrote it. */
function rewritesOf(answer: Stated[], same: Pair[], given: Stated[]): Rewrite[] {
  return answer.flatMap((wrote) => {
    const isEqual = ({ quantity }: Stated): boolean =>
      !quantity.spread === !wrote.quantity.spread && isSameAmount(wrote.quantity, quantity);
    const expected = same.find((pair) => pair.wrote === wrote)?.expected;
    const teachers = expected ?? (isBare(wrote.quantity) || wrote.isGiven ? undefined : given.find(isEqual));
    if (!teachers) return [];
    const { start, end, spread, unit } = wrote.quantity;
    const rangeEnd =
      !spread &&
      unit.symbol !== teachers.quantity.unit.symbol &&
      endsOf(teachers.quantity).find((each) => isSameAmount(wrote.quantity, each));
    const text = isEqual(teachers) ? teachers.text : rangeEnd && `${rangeEnd.value} ${rangeEnd.unit.symbol}`;
    return text && text !== wrote.text ? [{ start, end, text }] : [];
  });
}

function findingsOf(answer: Statement, question: Question): Findings {
  const { given, full, credited } = question;
  if (answer.quantities.length > MOST_QUANTITIES)
    return { features: {}, evidence: { quantities: { compared: [], missing: [], doubt: 'several' } } };
  const known = [...credited, ...given.quantities];
  const strays = answer.quantities.filter(
    (wrote) =>
      !known.some((each) => agrees(wrote, each) || (isBare(wrote.quantity) && hasTheNumber(wrote, each))),
  );
  const faults = ({ wrong, missing, bare }: Pairing): number =>
    4 * wrong.length + 2 * missing.length + bare.length;
  const asking = full.filter(({ quantities }) => quantities.some(isAsked));
  const [pairing] = (asking.length > 0 ? asking : full)
    .map(({ quantities }) => pairWith(answer.quantities, quantities, (wrote) => strays.includes(wrote)))
    .sort((a, b) => faults(a) - faults(b) || b.same.length - a.same.length);
  const { same, bare, wrong } = pairing;
  // Where one model answer does without quantities, so may the pupil.
  const isNeeded = (expected: Stated): boolean =>
    !isSmallCount(expected) ||
    answer.quantities.some((wrote) => isBare(wrote.quantity) && !same.some((pair) => pair.wrote === wrote));
  const missing = asking.length === full.length ? pairing.missing.filter(isNeeded) : [];
  const concluded = same.filter(({ expected }) => isAsked(expected));
  const texts = ({ wrote, expected }: Pair) => ({ wrote: wrote.text, expected: expected.text });
  const evidence: QuantityEvidence = {
    compared: [
      ...[...wrong, ...bare].map((pair) => ({
        ...texts(pair),
        difference: differenceOf(pair.wrote.quantity, pair.expected.quantity),
      })),
      ...concluded
        .filter(({ wrote, expected }) => wrote.text !== expected.text && !isBare(wrote.quantity))
        .map(texts),
    ],
    missing: [...new Set(missing.map(({ text }) => text))],
    doubt: wrong.length > 0 ? undefined : doubtOf(answer, strays, pairing, question),
  };
  const asked = concluded.length + bare.length + wrong.length + missing.length || 1;
  return {
    features: {
      'quantity.matched': concluded.length / asked,
      'quantity.missing': missing.length / asked,
      'quantity.contradicted': Number(wrong.length > 0),
    },
    evidence: { quantities: evidence },
    rewrites: rewritesOf(answer.quantities, same, given.quantities),
  };
}

async function readerIn(task: Task, notation: Notation, tagger: Tagger | null) {
  const read = async (text: string, given?: Statement): Promise<Statement> => {
    const [mentions] = await settledMentions([{ text, notation }], tagger);
    return statementOf(text, mentions, notation, given?.quantities.map(({ quantity }) => quantity) ?? []);
  };
  const given = await read(`${task.text}\n${task.context}`);
  const readAll = (texts: string[]) => Promise.all(texts.map((text) => read(text, given)));
  const full = await readAll(fullAnswers(task));
  const ideas = await readAll(task.keyIdeas.map(({ text }) => text));
  const question = { given, full, credited: [...full, ...ideas].flatMap(({ quantities }) => quantities) };
  return async (answer: string): Promise<Findings> => findingsOf(await read(answer, given), question);
}

export const quantitySignal =
  (loadTagger: () => Promise<Tagger | null>): Signal =>
  async (task) => {
    if (fullAnswers(task).length === 0) return null;
    const { notation = UNKNOWN_NOTATION } = task;
    const tagger = await loadTagger();
    const read = await readerIn(task, notation, tagger);
    const readOtherwise =
      notation.decimal === 'either' && (await readerIn(task, withOtherMark(notation), tagger));
    const isKeyUnclear = fullAnswers(task).some((text) => READS_TWO_WAYS.test(text));
    return async (answer) => {
      const findings = await read(answer);
      if (!readOtherwise || !(isKeyUnclear || READS_TWO_WAYS.test(answer))) return findings;
      const { features } = await readOtherwise(answer);
      if (JSON.stringify(features) === JSON.stringify(findings.features)) return findings;
      return { features: {}, evidence: { quantities: { compared: [], missing: [], doubt: 'separator' } } };
    };
  };
