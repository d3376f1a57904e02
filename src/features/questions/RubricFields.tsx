import { t } from 'i18next';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { parseDecimal } from '../../domain/columns';
import { measureNamed, TRAITS } from '../../domain/essays/task';
import type { Criterion } from '../../domain/questions/essay/rubric';
import { newId } from '../../domain/record';
import type { Undo } from '../../storage/changes';
import { editEssayFormat } from '../../storage/written-questions';
import { Button, IconButton } from '../../ui/Button';
import { traitName } from '../../ui/essay-wording';
import { LiveInput, Segments, Select } from '../../ui/fields';
import { undoable } from '../../ui/toasts';
import { percentText } from '../../ui/wording';

const MOST_TRAITS = 12;
const MOST_WEIGHT = 100;
const BY_HAND = 'by-hand';

/** Their ids are fixed, so that marks given for them come back when the traits do. */
const USUAL: Criterion[] = TRAITS.map((measure) => ({ id: measure, name: '', measure, weight: 1 }));

interface LineProps {
  trait: Criterion;
  index: number;
  share: number;
  onChange(change: Partial<Criterion>): Promise<Undo>;
  onDelete(): Promise<Undo>;
}

function Line({ trait, index, share, onChange, onDelete }: LineProps): ReactNode {
  const name = traitName(trait, index);
  function rename(text: string): Promise<Undo> {
    const measure = measureNamed(text);
    const saysOtherwise = measure !== 'overall' && measure !== measureNamed(name);
    return onChange(saysOtherwise ? { name: text, measure } : { name: text });
  }
  function takeWeight(text: string): string | Promise<Undo> {
    const weight = parseDecimal(text.replace('%', ''));
    if (weight && weight > 0 && weight <= MOST_WEIGHT) return onChange({ weight });
    return t('questions:essay.notAWeight', { max: MOST_WEIGHT });
  }
  return (
    <li className="rubric-line">
      <LiveInput
        aria-label={t('questions:essay.nameOf', { number: index + 1 })}
        dir="auto"
        maxLength={60}
        placeholder={traitName({ ...trait, name: '' }, index)}
        value={name}
        onText={(text) => rename(text)}
      />
      <Select
        label={t('questions:essay.measureOf', { name })}
        value={trait.measure ?? BY_HAND}
        options={[
          ...TRAITS.map((value) => ({ value, label: t(`questions:essay.trait.${value}`) })),
          { value: 'overall', label: t('questions:essay.overall') },
          { value: BY_HAND, label: t('questions:essay.byHand') },
        ]}
        onChange={(measure) => onChange({ measure: measure === BY_HAND ? null : measure })}
      />
      <LiveInput
        aria-label={t('questions:essay.weightOf', { name })}
        inputMode="decimal"
        value={String(trait.weight)}
        onText={takeWeight}
      />
      <span className="hint">{percentText(100 * share)}</span>
      <IconButton
        icon={X}
        label={t('common:deleteNamed', { name })}
        onClick={() => undoable(t('common:deleted', { name }), onDelete())}
      />
    </li>
  );
}

export function RubricFields({ questionId, rubric }: { questionId: string; rubric: Criterion[] }): ReactNode {
  const edit = (change: (traits: Criterion[]) => Criterion[]): Promise<Undo> =>
    editEssayFormat(questionId, ({ traits }) => ({ traits: change(traits) }));
  const total = rubric.reduce((sum, { weight }) => sum + weight, 0);
  const add = (): unknown =>
    edit((now) => [...now, { id: newId(), name: '', measure: null, weight: now.at(-1)?.weight ?? 1 }]);

  return (
    <>
      <Segments
        label={t('questions:essay.how')}
        value={rubric.length > 0}
        options={[
          { value: false, label: t('questions:essay.whole') },
          { value: true, label: t('questions:essay.byTraits') },
        ]}
        onChange={(byTraits) =>
          byTraits
            ? edit(() => USUAL)
            : undoable(
                t('questions:essay.wereRemoved'),
                edit(() => []),
              )
        }
      />
      {rubric.length > 0 && (
        <fieldset className="stack tight" aria-label={t('questions:essay.traits')}>
          <p className="hint">{t('questions:essay.traitsHint')}</p>
          <div className="rubric-line field-label" aria-hidden>
            <span>{t('questions:essay.name')}</span>
            <span>{t('questions:essay.measure')}</span>
            <span>{t('questions:essay.weight')}</span>
          </div>
          <ul className="stack tight">
            {rubric.map((trait, index) => (
              <Line
                key={trait.id}
                {...{ trait, index }}
                share={trait.weight / total}
                onChange={(change) =>
                  edit((now) => now.map((other) => (other.id === trait.id ? { ...other, ...change } : other)))
                }
                onDelete={() => edit((now) => now.filter(({ id }) => id !== trait.id))}
              />
            ))}
          </ul>
          <div>
            <Button variant="quiet" icon={Plus} disabled={rubric.length >= MOST_TRAITS} onClick={add}>
              {t('questions:essay.addTrait')}
            </Button>
          </div>
        </fieldset>
      )}
    </>
  );
}
