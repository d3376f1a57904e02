import type { MarkedTest } from '../marking/review';
import { type CropFacts, cropId } from './writing';

export interface UnreadCrop {
  id: string;
  crop: CropFacts;
  /** Unset for a name. */
  questionId?: string;
}

/** Names first, since they may change whose a page is, and then question by question, as they are marked. */
export function unreadCrops({ pages, pupils, questions, answers, transcripts }: MarkedTest): UnreadCrop[] {
  const names = pages.flatMap(({ scan, setAside }) => {
    const crop = scan.crops?.name;
    const isWanted = crop && crop.state !== 'empty' && !setAside && pupils.length > 0;
    return isWanted ? { id: cropId(scan.id, 'name'), crop } : [];
  });
  const order = new Map(questions.map(({ id }, index) => [id, index]));
  const written = answers
    .flatMap(({ handwriting, questionId }) =>
      (handwriting?.pieces ?? []).flatMap(({ ids: [id], crop, correction }) =>
        correction ? [] : { id, crop, questionId },
      ),
    )
    .filter(({ id }) => !transcripts?.has(id))
    .sort((a, b) => (order.get(a.questionId) ?? 0) - (order.get(b.questionId) ?? 0));
  return [...names.filter(({ id }) => !transcripts?.has(id)), ...written];
}

const LINES_AT_ONCE = 6;

/** Enough to keep the workers busy, and little enough to lose on a stop. The question on screen comes first. */
export function nextBatch(unread: UnreadCrop[], shownId: string | undefined): UnreadCrop[] {
  const shown = unread.filter(({ questionId }) => shownId && questionId === shownId);
  const batch: UnreadCrop[] = [];
  let lines = 0;
  for (const item of shown.length > 0 ? shown : unread) {
    if (lines >= LINES_AT_ONCE) break;
    batch.push(item);
    lines += Math.max(1, item.crop.height / item.crop.linePitch);
  }
  return batch;
}
