import { t } from 'i18next';
import { readColumns } from '../../domain/columns';
import { marksIn, type Page, versionBubbles } from '../../domain/marking/pages';
import type { Cell, Paper } from '../../domain/marking/papers';
import type { MarkedTest, ReviewItem } from '../../domain/marking/review';
import type { PrintedQuestion } from '../../domain/printing';
import { VERSIONS, type Version } from '../../domain/questions/question';
import type { Answer } from '../../domain/questions/question-type';
import type { Ruling } from '../../domain/scan';
import type { Change } from '../../storage/changes';
import { answerText, paperName } from '../../ui/wording';

/** The teacher's word, and how it is told back to them. */
export interface Settlement {
  text: string;
  rulings: Ruling[];
  changes?: Change[];
}

export type Settle = (settlement: Settlement) => void;

export interface ItemProps<Kind extends ReviewItem['kind']> {
  item: ReviewItem & { kind: Kind };
  marked: MarkedTest;
  settle: Settle;
}

function marksFor(page: Page, { fields, shape, unmarked }: PrintedQuestion, answer: Answer): string[][] {
  if (shape.kind === 'row') return [answer.filter((value) => value !== unmarked)];
  const [text = ''] = answer;
  const asRead = fields.map((field) => marksIn(page, field));
  // Marks that stand are left in their columns, where the photo has them.
  if (readColumns(asRead).text === text) return asRead;
  return fields.map((_, column) => (column < text.length ? [text[column]] : []));
}

export function answerRuling(cell: Cell, answer: Answer): Ruling {
  const [page, printed] = [cell.page as Page, cell.printed as PrintedQuestion];
  const marks = marksFor(page, printed, answer);
  const fields = Object.fromEntries(printed.fields.map((field, index) => [field, marks[index]]));
  return { kind: 'marks', scanId: page.scan.id, fields };
}

export function answerIs(paper: Paper, label: string, cell: Cell, answer: Answer): Settlement {
  return {
    text: t('mark:answer.settled', {
      name: paperName(paper),
      label,
      answer: answerText(answer) || t('common:blank'),
    }),
    rulings: [answerRuling(cell, answer)],
  };
}

export function versionIs(paper: Paper, version: Version): Settlement {
  return {
    text: t('mark:version.settled', { name: paperName(paper), version }),
    rulings: paper.pages.map(({ scan, printing }) => {
      const { field, values } = versionBubbles(printing);
      return { kind: 'marks', scanId: scan.id, fields: { [field]: [values[VERSIONS.indexOf(version)]] } };
    }),
  };
}

export function setAside({ scan: { id, fileName } }: Page): Settlement {
  return {
    text: t('mark:sheet.wasSetAside', { fileName }),
    rulings: [{ kind: 'set-aside', scanId: id, setAside: true }],
  };
}
