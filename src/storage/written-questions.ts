import type { EssayFormat } from '../domain/questions/essay';
import { isWritten, withEveryMarking } from '../domain/questions/question';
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

export function editEssayFormat(
  questionId: string,
  edit: (format: EssayFormat) => Partial<EssayFormat>,
): Promise<Undo> {
  return replaceFormat(questionId, (now) => (now.type === 'essay' ? { ...now, ...edit(now) } : now));
}

/** What the other type had is kept, for a change back. Points that were never set follow the type, until there are marks. */
export function changeWrittenType(
  questionId: string,
  type: WrittenFormat['type'],
  hasMarks: boolean,
): Promise<Undo> {
  const { initial, usualPoints } = WRITTEN_TYPES[type];
  return save([
    update('questions', questionId, (now) => {
      if (!isWritten(now)) return {};
      const follows = !hasMarks && now.markings.A.points === WRITTEN_TYPES[now.format.type].usualPoints;
      // Only an essay has steps other than whole and half marks.
      const step = now.format.step === 0.5 ? 0.5 : 1;
      return {
        format: { ...initial, ...now.format, type, step } as WrittenFormat,
        markings: follows ? withEveryMarking(now, { points: usualPoints }) : now.markings,
      };
    }),
  ]);
}
