import { useLiveQuery } from 'dexie-react-hooks';
import { useEffect, useMemo } from 'react';
import type { WrittenQuestion } from '../../domain/questions/question';
import { DEFAULT_METHODS } from '../../domain/written/methods';
import type { Entry } from '../../domain/written/piles';
import { mostSimilar, sameMethods } from '../../domain/written/settings-history';
import { loadSettingsHistory } from '../../storage/settings-history';
import { editWrittenFormat } from '../../storage/written-questions';
import { useSteady } from '../../ui/marking/use-steady';

/** Until the teacher changes a setting or marks an answer, a question follows the most similar earlier one. */
export function useInheritedSettings({ id, created, format }: WrittenQuestion, entries: Entry[]): void {
  const isNew =
    format.type === 'short-answer' && !format.methodsChosen && entries.every(({ answer }) => !answer.mark);
  const history = useSteady(
    useLiveQuery(() => (isNew ? loadSettingsHistory(created) : undefined), [isNew, created]),
  );
  const source = useMemo(() => history && mostSimilar(format.text, history), [history, format.text]);
  const methods = source?.methods ?? DEFAULT_METHODS;
  const methodsFrom = source?.text;
  const isBehind =
    isNew &&
    history !== undefined &&
    (format.methodsFrom !== methodsFrom || !sameMethods(format.methods, methods));

  useEffect(() => {
    if (isBehind) void editWrittenFormat(id, (now) => (now.methodsChosen ? {} : { methods, methodsFrom }));
  }, [id, isBehind, methods, methodsFrom]);
}
