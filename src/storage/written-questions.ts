import { isWritten } from '../domain/questions/question';
import { WRITTEN_TYPES, type WrittenFormat } from '../domain/questions/registry';
import type { QuantityRules } from '../domain/written/task';
import { save, type Undo, update } from './changes';

/** The edit is applied to the newest stored format, so that quick edits of different parts all hold. */
function replaceFormat(questionId: string, edit: (format: WrittenFormat) => WrittenFormat): Promise<Undo> {
  return save([
    update('questions', questionId, (now) => (isWritten(now) ? { format: edit(now.format) } : {})),
  ]);
}

export function editWrittenFormat(
  questionId: string,
  edit: (format: WrittenFormat) => Partial<Omit<WrittenFormat, 'type'>>,
): Promise<Undo> {
  return replaceFormat(questionId, (now) => ({ ...now, ...edit(now) }));
}

export function editQuantityRules(
  questionId: string,
  edit: (rules: QuantityRules) => Partial<QuantityRules>,
): Promise<Undo> {
  return replaceFormat(questionId, (now) => (now.type === 'quantity' ? { ...now, ...edit(now) } : now));
}

/** What the other type had is kept, for a change back. */
export function changeWrittenType(questionId: string, type: WrittenFormat['type']): Promise<Undo> {
  return replaceFormat(
    questionId,
    (now) => ({ ...WRITTEN_TYPES[type].initial, ...now, type }) as WrittenFormat,
  );
}
