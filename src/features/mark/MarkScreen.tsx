import './mark.css';
import { t } from 'i18next';
import { ArrowRight, CheckCheck, ChevronLeft, ChevronRight } from 'lucide-react';
import { type ComponentType, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { Link } from 'wouter';
import { hasWork } from '../../domain/marking/papers';
import type { MarkedTest, ReviewItem } from '../../domain/marking/review';
import { decide } from '../../storage/changes';
import { IconButton, LinkButton } from '../../ui/Button';
import { useHotkeys } from '../../ui/hotkeys';
import { NothingScanned } from '../../ui/NothingScanned';
import { Empty } from '../../ui/Notice';
import { sheetPath, stepPath } from '../../ui/paths';
import { toast } from '../../ui/toasts';
import { paperName } from '../../ui/wording';
import { AnswerItem } from './AnswerItem';
import {
  AwaitsSheetItem,
  MissingPageItem,
  NoKeyItem,
  NoSheetItem,
  OwnerItem,
  RepeatItem,
  VersionItem,
} from './SheetItems';
import type { ItemProps, Settle } from './settling';
import { TwoAnswersItem } from './TwoAnswersItem';
import { MissingAnswersItem, UnmarkedItem } from './WrittenItems';

const VIEWS: { [Kind in ReviewItem['kind']]: ComponentType<ItemProps<Kind>> } = {
  owner: OwnerItem,
  repeat: RepeatItem,
  answer: AnswerItem,
  'two-answers': TwoAnswersItem,
  'missing-page': MissingPageItem,
  version: VersionItem,
  'no-key': NoKeyItem,
  unmarked: UnmarkedItem,
  'awaits-sheet': AwaitsSheetItem,
  'missing-answers': MissingAnswersItem,
  'no-sheet': NoSheetItem,
};

function SheetLink({ item, testId }: { item: ReviewItem; testId: string }): ReactNode {
  if (!('paper' in item) || item.kind === 'repeat' || item.paper.pages.length === 0) return null;
  const page = (item.kind === 'answer' && item.paper.cells[item.questionIndex].page) || item.paper.pages[0];
  return (
    <Link to={sheetPath(testId, page.scan.id)}>{t('mark:wholeSheet', { name: paperName(item.paper) })}</Link>
  );
}

function Queue({ marked }: { marked: MarkedTest }): ReactNode {
  const { items, test } = marked;
  // Followed by id, so that sheets read meanwhile do not swap the item under the teacher's fingers.
  const [place, setPlace] = useState({ id: items[0].id, index: 0 });
  const [wanted, setWanted] = useState<string>();
  const found = [wanted, place.id]
    .map((id) => items.findIndex((other) => other.id === id))
    .find((at) => at >= 0);
  const index = found ?? (place.index < items.length ? place.index : 0);
  const item = items[index];
  if (place.id !== item.id || place.index !== index) setPlace({ id: item.id, index });
  if (wanted === item.id) setWanted(undefined);

  const card = useRef<HTMLElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: runs for each item
  useLayoutEffect(() => {
    const first = card.current?.querySelector<HTMLElement>('[data-first-focus="true"]') ?? card.current;
    first?.focus({ preventScroll: true });
  }, [item.id]);

  // A second key press before the next item shows must not overrule the first.
  const settled = useRef<ReviewItem>(undefined);
  const settle: Settle = async ({ text, rulings, changes }) => {
    if (settled.current === item) return;
    settled.current = item;
    try {
      const undo = await decide(test.id, rulings, changes);
      toast({ text, undo: () => undo().then(() => setWanted(item.id)) });
    } catch (error) {
      settled.current = undefined;
      throw error;
    }
  };

  const move = (by: number) => (): void => setWanted(items[(index + by + items.length) % items.length].id);
  useHotkeys({ ArrowLeft: move(-1), ArrowRight: move(1) });

  const View = VIEWS[item.kind] as ComponentType<ItemProps<ReviewItem['kind']>>;
  return (
    <div className="stack tight narrow review-queue">
      <div className="row spread">
        <div className="row">
          <IconButton
            icon={ChevronLeft}
            label={t('mark:previous')}
            disabled={items.length < 2}
            onClick={move(-1)}
          />
          <strong aria-live="polite">{t('mark:place', { place: index + 1, count: items.length })}</strong>
          <IconButton
            icon={ChevronRight}
            label={t('mark:skip')}
            disabled={items.length < 2}
            onClick={move(1)}
          />
        </div>
        <SheetLink item={item} testId={test.id} />
      </div>
      <section
        ref={card}
        key={item.id}
        tabIndex={-1}
        className="card stack review"
        aria-label={t('common:needsALook')}
        data-kind={item.kind}
      >
        <View item={item} marked={marked} settle={settle} />
      </section>
      <p className="hint keyboard-only">{t('mark:keysHint')}</p>
    </div>
  );
}

export function MarkScreen({ marked }: { marked: MarkedTest }): ReactNode {
  const { test, items, papers } = marked;
  if (items.length > 0) return <Queue marked={marked} />;
  if (!papers.some(hasWork)) return <NothingScanned marked={marked} text={t('mark:empty')} />;
  return (
    <Empty icon={CheckCheck} title={t('mark:done.title')} text={t('mark:done.text')}>
      <LinkButton variant="primary" icon={ArrowRight} to={stepPath(test.id, 'results')}>
        {t('common:next.results')}
      </LinkButton>
    </Empty>
  );
}
