import { t } from 'i18next';
import type { ReactNode } from 'react';
import { readKey } from '../../domain/quantities/key';
import type { Notation } from '../../domain/quantities/notation';
import { numberText, unitText } from '../../domain/quantities/print';
import { toSi } from '../../domain/quantities/units/unit';
import type { QuantityRules } from '../../domain/written/task';
import { Notice } from '../../ui/Notice';

/** How the key was understood, or why it was not. */
export default function KeyReading({
  rules,
  notation,
}: {
  rules: QuantityRules;
  notation: Notation;
}): ReactNode {
  const key = readKey(rules.key, rules.tolerance, notation);
  if ('cause' in key)
    return (
      key.cause !== 'empty' && (
        <Notice tone="error" text={t(`quantity:refusal.${key.cause}`, { part: key.part })} />
      )
    );
  const { value, unit, spread, others } = key.quantity;
  const [low, high] = [key.low, key.high].map((end) => numberText(end, notation));
  const amount = `${numberText(value, notation)} ${unitText(unit.symbol)}`.trim();
  const isConverted = unit.factor !== 1 || unit.offset !== 0;
  const inSi = `${numberText(toSi(value, unit), notation)} ${unitText(unit.si)}`.trim();
  const sentences = [
    t(low === high ? 'quantity:understood.exact' : 'quantity:understood.range', { amount, low, high }),
    isConverted && t('quantity:understood.inSi', { amount: inSi }),
    spread && t('quantity:understood.ownRange'),
    others.some(({ unit, isGuess }) => unit.offset > 0 && !isGuess) &&
      t('quantity:understood.notDegrees', { unit: unit.symbol }),
  ];
  return <Notice text={sentences.filter(Boolean).join(' ')} />;
}
