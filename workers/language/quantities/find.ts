import { judge } from '../../../src/domain/quantities/judge';
import { readKey } from '../../../src/domain/quantities/key';
import { type Mention, mentionsIn } from '../../../src/domain/quantities/mentions';
import { quantitiesOf } from '../../../src/domain/quantities/quantity';
import { toSi } from '../../../src/domain/quantities/units/unit';
import type { FoundQuantities, QuantityText } from '../../../src/domain/written/workers';
import { installedTagger, type Tagger } from './tagger';

/** The tagger knows English alone, so other texts keep what the rules made of them. */
export async function settledMentions(texts: QuantityText[], tagger: Tagger | null): Promise<Mention[][]> {
  const parsed = texts.map(({ text, notation }) => ({ text, mentions: mentionsIn(text, notation) }));
  const isEnglish = (_: unknown, index: number): boolean => texts[index].notation.language === 'en';
  const tagged = (await tagger?.(parsed.filter(isEnglish)))?.values();
  return parsed.map(
    ({ mentions }, index) => (isEnglish(mentions, index) && tagged?.next().value) || mentions,
  );
}

export async function quantitiesInTexts(
  texts: QuantityText[],
  byRulesAlone: boolean,
): Promise<FoundQuantities[]> {
  const mentions = await settledMentions(texts, byRulesAlone ? null : await installedTagger());
  return texts.map(({ text, notation, key }, index) => {
    const read = key && readKey(key.text, key.tolerance, notation);
    return {
      quantities: quantitiesOf(text, mentions[index], notation).map((quantity) => ({
        ...quantity,
        siValue: toSi(quantity.value, quantity.unit),
      })),
      judgement: !read || 'cause' in read ? read : judge(read, text, '', notation),
    };
  });
}
