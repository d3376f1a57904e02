import { t } from 'i18next';
import { type ReactNode, useState } from 'react';
import { writerOf } from '../../domain/marking/papers';
import type { MarkedTest } from '../../domain/marking/review';
import { isEssay, isWritten, type WrittenQuestion } from '../../domain/questions/question';
import { personFinder, writerKey } from '../../domain/written/writers';
import { leaveBlank } from '../../storage/answers';
import { Button } from '../../ui/Button';
import { Segments, SelectField } from '../../ui/fields';
import { Notice } from '../../ui/Notice';
import { useShowMore } from '../../ui/ShowMore';
import { undoable } from '../../ui/toasts';
import { excerpt } from '../../ui/wording';
import { AnswerBox, type Box } from './AnswerBox';
import { type Entrant, entrantsOf } from './entrants';
import { AddEntrant, Reassign } from './PupilTools';
import { pupilLabel, questionName, questionOptions } from './wording';

const ROWS = 100;

function Boxes({
  boxes,
  takesFocus,
  onEnd,
}: {
  boxes: Box[];
  takesFocus: boolean;
  onEnd(): void;
}): ReactNode {
  const [shown, showMore] = useShowMore(boxes, ROWS);
  const missing = boxes.filter(({ cell }) => cell?.state === 'missing').map(({ place }) => place);
  function moveOn(from: HTMLElement): void {
    const next = from.closest('li')?.nextElementSibling?.querySelector<HTMLElement>('textarea, .transcript');
    if (next) next.focus();
    else if (!showMore) onEnd();
  }
  return (
    <>
      <ul className="list answer-boxes">
        {shown.map((box, index) => (
          <AnswerBox key={box.key} box={box} takesFocus={takesFocus && index === 0} onEnter={moveOn} />
        ))}
      </ul>
      {showMore}
      <div className="row spread">
        <p className="hint keyboard-only">
          {[...new Set(boxes.map((box) => t(box.isEssay ? 'essays:keys.typing' : 'answers:type.keys')))].join(
            ' ',
          )}
        </p>
        {missing.length > 1 && (
          <Button
            onClick={() =>
              undoable(t('answers:type.blanked', { count: missing.length }), leaveBlank(missing))
            }
          >
            {t('answers:type.blankAll', { count: missing.length })}
          </Button>
        )}
      </div>
    </>
  );
}

interface Props {
  marked: MarkedTest;
  question: WrittenQuestion;
  onQuestion(id: string): void;
}

export function TypeAnswers({ marked, question, onQuestion }: Props): ReactNode {
  const { test, questions, papers, pupils } = marked;
  const [byPupil, setByPupil] = useState(false);
  // Someone just added, or whose only answer is being retyped, has no paper to be listed by.
  const [current, setCurrent] = useState<Entrant>();
  // A new count gives a fresh list of boxes, whose first may take the focus.
  const [turn, setTurn] = useState({ count: 0, takesFocus: false });
  const entrants = entrantsOf(papers, current ? [current] : []);
  const entrant = entrants.find(({ key }) => key === current?.key) ?? entrants.at(0);
  const written = questions.filter(isWritten);
  const nobodys = papers.filter((paper) => !writerOf(paper)).length;

  function turnTo(change: () => void, takesFocus: boolean): void {
    change();
    setTurn({ count: turn.count + 1, takesFocus });
  }

  function boxOf(who: Entrant, asked: WrittenQuestion): Box {
    const index = questions.indexOf(asked);
    const isUnlisted = pupils.length > 0 && !who.paper?.pupil;
    const pupilNote =
      who.paper?.status === 'absent'
        ? t('common:status.absent')
        : isUnlisted
          ? t('answers:type.unlisted')
          : undefined;
    return {
      key: `${asked.id} ${who.key}`,
      label: byPupil ? questionName(questions, index) : pupilLabel(who),
      note: byPupil ? excerpt(asked.format.text) : pupilNote,
      isEssay: isEssay(asked),
      place: { testId: test.id, questionId: asked.id, writer: who.writer },
      cell: who.paper?.cells[index],
      photos: isEssay(asked) ? { attached: who.paper?.attached?.get(asked.id) } : undefined,
      onFocus: () => setCurrent(who),
    };
  }

  function add(name: string): void {
    const writer = { name, number: '' };
    const who = personFinder(entrants)(writer) ?? { ...writer, writer, key: writerKey(writer) };
    setByPupil(true);
    turnTo(() => setCurrent(who), true);
  }

  function goOn(): void {
    const [nextPupil, nextQuestion] = [
      entrants[entrants.indexOf(entrant as Entrant) + 1],
      written[written.indexOf(question) + 1],
    ];
    if (!byPupil && nextQuestion) turnTo(() => onQuestion(nextQuestion.id), true);
    else if (byPupil && nextPupil && pupils.length > 0) turnTo(() => setCurrent(nextPupil), true);
    else if (pupils.length === 0) document.querySelector<HTMLElement>('.type-answers form input')?.focus();
  }

  return (
    <section className="stack type-answers">
      <h2>{t('answers:type.title')}</h2>
      {entrant && (
        <>
          <div className="row bottom typing-order">
            <Segments
              label={t('answers:type.order')}
              value={byPupil}
              options={[
                { value: false, label: t('answers:type.byQuestion') },
                { value: true, label: t('answers:type.byPupil') },
              ]}
              onChange={(chosen) => turnTo(() => setByPupil(chosen), false)}
            />
            {byPupil ? (
              <SelectField
                label={t('answers:type.pupil')}
                value={entrant.key}
                options={entrants.map((other) => ({ value: other.key, label: pupilLabel(other) }))}
                onChange={(key) =>
                  turnTo(() => setCurrent(entrants.find((other) => other.key === key)), false)
                }
              />
            ) : (
              <SelectField
                label={t('answers:type.question')}
                value={question.id}
                options={questionOptions(questions)}
                onChange={(id) => turnTo(() => onQuestion(id), false)}
              />
            )}
          </div>
          {(byPupil ? written : [question]).some(isEssay) && (
            <p className="hint">{t('handwriting:photos.advice')}</p>
          )}
          <Boxes
            key={turn.count}
            boxes={
              byPupil
                ? written.map((asked) => boxOf(entrant, asked))
                : entrants.map((who) => boxOf(who, question))
            }
            takesFocus={turn.takesFocus}
            onEnd={goOn}
          />
          {byPupil && <Reassign entrant={entrant} entrants={entrants} />}
        </>
      )}
      {nobodys > 0 && <Notice text={t('answers:type.nobodys', { count: nobodys })} />}
      {!entrant && <p className="soft">{t('answers:type.noPupils')}</p>}
      <AddEntrant hasList={pupils.length > 0} onAdd={add} />
    </section>
  );
}
