import * as v from 'valibot';
import { notationOf } from '../../src/domain/quantities/notation';
import type { FoundQuantities, QuantityText } from '../../src/domain/written/workers';
import { fromCaller } from '../command-line';
import { type Driver, Refusal } from './driver';
import { readJsonLines } from './json-lines';
import { withPacks } from './marking';

const written = v.pipe(v.union([v.string(), v.number()]), v.transform(String));

const TEXT_ROW = v.object({
  id: v.union([v.string(), v.number()]),
  lang: v.nullish(v.string(), 'en'),
  text: v.nullable(written, ''),
  expected: v.nullish(written),
  tolerance: v.nullish(v.pipe(v.number(), v.minValue(0)), 0.005),
});

export type TextRow = Pick<v.InferOutput<typeof TEXT_ROW>, 'id' | 'lang' | 'text'> &
  Partial<v.InferOutput<typeof TEXT_ROW>>;

function requestOf({ text, lang, expected, tolerance = 0 }: TextRow): QuantityText {
  const key =
    expected == null
      ? undefined
      : { text: expected, tolerance: { kind: 'percent' as const, amount: 100 * tolerance } };
  return { text, notation: notationOf(lang), key };
}

/** An answer matches if it earns a sure full mark. */
function outcomeOf(judgement: FoundQuantities['judgement']) {
  if (!judgement) return {};
  if ('cause' in judgement) return { match: false, key_refused: judgement.cause };
  const { verdict, doubt, difference } = judgement;
  return { match: verdict === 'right' && !doubt, verdict, doubt, difference };
}

/** For offsets that only grow. */
function codePointCounter(text: string): (offset: number) => number {
  let [units, points] = [0, 0];
  return (offset) => {
    points += [...text.slice(units, offset)].length;
    units = offset;
    return points;
  };
}

export async function quantityLines(driver: Driver, rows: TextRow[], byRulesAlone = false) {
  const { found, ms } = await driver.call('quantities', [], { texts: rows.map(requestOf), byRulesAlone });
  return rows.map(({ id, text }, index) => {
    const inCodePoints = codePointCounter(text);
    const quantities = found[index].quantities.map(({ start, end, value, unit, siValue, spread }) => ({
      start: inCodePoints(start),
      end: inCodePoints(end),
      text: text.slice(start, end),
      value,
      unit: unit.symbol,
      si_value: siValue,
      si_unit: unit.si,
      min: spread?.low,
      max: spread?.high,
    }));
    return {
      id,
      quantities,
      ...outcomeOf(found[index].judgement),
      ms: Number((ms / rows.length).toFixed(4)),
    };
  });
}

export function quantities([file, ...rest]: string[]): Promise<object[]> {
  if (!file || rest.length > 0) throw new Refusal('Usage: npm run -s drive -- quantities TEXTS.jsonl');
  const rows = readJsonLines(fromCaller(file), TEXT_ROW);
  return withPacks((driver) => quantityLines(driver, rows));
}
