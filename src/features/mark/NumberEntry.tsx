import { t } from 'i18next';
import { type ReactNode, useState } from 'react';
import { parseDecimal } from '../../domain/columns';
import { shortestSpelling } from '../../domain/questions/number';
import type { Answer } from '../../domain/questions/question-type';
import { Button } from '../../ui/Button';

interface Props {
  label: string;
  answer: Answer;
  columns: number;
  takesFocus?: boolean;
  onEnter(answer: Answer): void;
}

/** For typing the number that a pupil meant. */
export function NumberEntry({ label, answer, columns, takesFocus, onEnter }: Props): ReactNode {
  const [text, setText] = useState(answer[0] ?? '');
  const [refused, setRefused] = useState(false);

  function submit(): void {
    const value = parseDecimal(text);
    const spellings = value === null ? [] : [text.trim().replace(',', '.'), shortestSpelling(value)];
    const fitting = spellings.find((spelling) => spelling.length <= columns && /^[-.\d]+$/.test(spelling));
    const isBlank = text.trim() === '';
    setRefused(!fitting && !isBlank);
    if (fitting || isBlank) onEnter(fitting ? [fitting] : []);
  }

  return (
    <form
      className="row number-entry"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <input
        className="input short"
        aria-label={label}
        aria-invalid={refused}
        data-first-focus={takesFocus}
        autoComplete="off"
        value={text}
        onFocus={(event) => event.target.select()}
        onChange={(event) => setText(event.target.value)}
      />
      <Button type="submit" variant={takesFocus ? 'primary' : undefined}>
        {t('mark:answer.setNumber')}
      </Button>
      {refused && (
        <p className="problem" role="alert">
          {t('mark:answer.notANumber', { count: columns })}
        </p>
      )}
    </form>
  );
}
