import { t } from 'i18next';
import type { ReactNode } from 'react';
import { hasUnclearComma } from '../../domain/columns';
import type { Answer } from '../../domain/questions/question-type';
import { type BubbledFormat, canBeGiven, shapeOf, typeOf } from '../../domain/questions/registry';
import { afterClick } from '../../domain/questions/rows';
import { Bubbles } from '../../ui/Bubbles';
import { LiveInput } from '../../ui/fields';

interface Props {
  label: string;
  format: BubbledFormat;
  answer: Answer;
  /** Gets the edit and not its result, so that it can be applied to the newest stored answer. */
  onEdit(edit: (answer: Answer) => Answer): void;
}

/** One accepted answer. */
export function KeyInput({ label, format, answer, onEdit }: Props): ReactNode {
  const shape = shapeOf(format);
  const { several, parse } = typeOf(format);
  if (shape.kind === 'row') {
    return (
      <Bubbles
        label={label}
        values={shape.values}
        filled={answer}
        several={several}
        onClick={(value) => onEdit((now) => afterClick(now, value, shape.values, several))}
      />
    );
  }

  function take(text: string): string | undefined {
    const parsed = parse(text, format);
    onEdit(() => parsed ?? []);
    if (hasUnclearComma(text)) return t('questions:unclearComma');
    return parsed || /^-?[.,]?$/.test(text.trim()) ? undefined : t('questions:notANumber');
  }
  const isOutOfReach = answer.length > 0 && !canBeGiven(answer, format, shape);
  return (
    <div className="row">
      <LiveInput
        className="short number-key"
        aria-label={label}
        placeholder={t('questions:type.number')}
        value={answer[0] ?? ''}
        onText={take}
      />
      {isOutOfReach && <span className="problem">{t('questions:doesNotFit')}</span>}
    </div>
  );
}
