import { isWritten } from '../domain/questions/question';
import type { WrittenFormat } from '../domain/questions/registry';
import { save, type Undo, update } from './changes';

/** The edit is applied to the newest stored format, so that quick edits of different parts all hold. */
export function editWrittenFormat(
  questionId: string,
  edit: (format: WrittenFormat) => Partial<WrittenFormat>,
): Promise<Undo> {
  return save([
    update('questions', questionId, (now) =>
      isWritten(now) ? { format: { ...now.format, ...edit(now.format) } } : {},
    ),
  ]);
}
