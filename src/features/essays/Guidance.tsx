import { t } from 'i18next';
import { ArrowRight, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { save } from '../../storage/changes';
import { Button, LinkButton } from '../../ui/Button';
import { AcceptButton } from '../../ui/marking/AcceptButton';
import { ReadingStatus } from '../../ui/marking/ReadingStatus';
import { undoable } from '../../ui/toasts';
import { acceptingSure } from './changes';
import { type Essay, isSure } from './essays';
import type { Essays } from './use-essays';

interface Props {
  all: Essays;
  current: Essay;
  /** Where to go once every essay is marked. */
  next: { to: string; label: string };
  onShow(id: string): void;
}

function Step({ all, current, next, onShow }: Props): ReactNode {
  const { essays, first, task, reader, advised, isWhole, isSettled } = all;
  const open = essays.filter(({ mark }) => !mark).length;
  const line = (text: string): ReactNode => <p className="grow">{text}</p>;

  if (open === 0) {
    const outgrown = essays.filter(({ isOutgrown }) => isOutgrown);
    return (
      <>
        {line(t('essays:guide.done', { count: outgrown.length }))}
        {outgrown.length > 0 && (
          <Button onClick={() => onShow(outgrown[0].id)}>{t('written:showDoubtful')}</Button>
        )}
        <LinkButton variant="primary" icon={ArrowRight} to={next.to}>
          {next.label}
        </LinkButton>
      </>
    );
  }
  if (reader.state.name !== 'ready') return <ReadingStatus reader={reader} />;
  if (!isWhole) return line(t('essays:guide.ranking'));
  if (first.length === 0 && advised?.marksNeeded) return line(t('essays:guide.few'));
  if (first.length > 0) {
    return (
      <>
        {line(t('essays:guide.first', { count: first.length }))}
        {!first.includes(current) && (
          <Button icon={Star} onClick={() => onShow(first[0].id)}>
            {t('essays:guide.openFirst')}
          </Button>
        )}
      </>
    );
  }
  const count = essays.filter(isSure).length;
  return (
    <>
      {line(t('essays:guide.look', { count: open - count }))}
      <AcceptButton
        count={count}
        isSettled={isSettled}
        onAccept={() => undoable(t('written:accepted', { count }), save(acceptingSure(essays, task)))}
      />
    </>
  );
}

/** What to do now: wait, mark the first few, accept the sure ones, or go on. */
export function Guidance(props: Props): ReactNode {
  return (
    <div className="row spread essay-guidance" aria-busy={!props.all.isSettled}>
      <Step {...props} />
    </div>
  );
}
