import { t } from 'i18next';
import { Plus, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { ModelAnswer } from '../../domain/questions/short-answer';
import { Button, IconButton } from '../../ui/Button';
import { Select } from '../../ui/fields';
import { LiveTextArea } from '../../ui/LiveTextArea';
import { type Toast, undoable } from '../../ui/toasts';

interface Props<Item extends ModelAnswer> {
  kind: 'modelAnswers' | 'keyIdeas';
  items: Item[];
  /** What is added. An empty list shows one, which is stored once it is typed in. */
  empty: Item;
  /** The points that an item can be given. */
  choices: Item['points'][];
  onEdit(edit: (items: Item[]) => Item[]): Promise<Toast['undo']>;
}

function pointsOption(points: number | null): { value: string; label: string } {
  const label =
    points === null ? t('questions:written.fullMarks') : t('questions:note.points', { count: points });
  return { value: JSON.stringify(points), label };
}

/** Texts that each earn points. */
export function CreditList<Item extends ModelAnswer>({
  kind,
  items,
  empty,
  choices,
  onEdit,
}: Props<Item>): ReactNode {
  const orEmpty = (list: Item[]): Item[] => (list.length > 0 ? list : [empty]);
  const change = (index: number, part: Partial<ModelAnswer>): unknown =>
    onEdit((now) => orEmpty(now).map((item, at) => (at === index ? { ...item, ...part } : item)));

  const list = useRef<HTMLFieldSetElement>(null);
  const focusAt = useRef(-1);
  useEffect(() => {
    const added = list.current?.querySelectorAll('textarea')[focusAt.current];
    if (!added) return;
    added.focus();
    focusAt.current = -1;
  });

  function add(): void {
    focusAt.current = items.length;
    void onEdit((now) => [...now, empty]);
  }

  return (
    <fieldset ref={list} className="stack tight">
      <legend className="field-label">{t(`questions:written.${kind}.title`)}</legend>
      <p className="hint">{t(`questions:written.${kind}.hint`)}</p>
      {orEmpty(items).map(({ text, points }, index) => {
        const name = t(`questions:written.${kind}.one`, { number: index + 1 });
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: the texts have no identity but their place
          <div key={index} className="credit">
            <LiveTextArea aria-label={name} value={text} onText={(typed) => change(index, { text: typed })} />
            <Select
              label={t('questions:written.pointsOf', { name })}
              value={JSON.stringify(points)}
              options={[...new Set([...choices, points])].map(pointsOption)}
              onChange={(chosen) => change(index, { points: JSON.parse(chosen) })}
            />
            <IconButton
              icon={X}
              label={t('common:deleteNamed', { name })}
              disabled={items.length === 0}
              onClick={() =>
                undoable(
                  t('common:deleted', { name }),
                  onEdit((now) => now.toSpliced(index, 1)),
                )
              }
            />
          </div>
        );
      })}
      <div>
        <Button variant="quiet" icon={Plus} disabled={!items.at(-1)?.text.trim()} onClick={add}>
          {t(`questions:written.${kind}.add`)}
        </Button>
      </div>
    </fieldset>
  );
}
