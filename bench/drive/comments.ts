// Runs in the browser: has the feedback pack word comments, as the marking screens would.
import { justify } from '../../src/domain/essays/justify';
import type { Scale } from '../../src/domain/essays/task';
import { passagesAt, SECTIONS } from '../../src/domain/written/essay-comments';
import type { CommentRequest, EssayRequest, Written } from '../../src/domain/written/generated';
import type { Task } from '../../src/domain/written/task';
import { readEssays } from '../../src/engines/essays';
import { writeComments } from '../../src/engines/feedback';
import { driversMemory } from './memory';

interface MarkedEssay {
  task: Task;
  text: string;
  mark: number;
  scale: Scale;
}

/** One request for each built comment. */
export async function essayRequests({ task, text, mark, scale }: MarkedEssay) {
  const essayTask = { prompt: task.text, source: task.context, scale, traits: [] };
  const [reading] = await readEssays(essayTask, [text], { memory: driversMemory() });
  const reasons = justify(reading, { mark, scale, flag: reading.flag });
  return SECTIONS.flatMap((section) =>
    reasons[section].map(({ kind, spans }) => {
      const request: EssayRequest = { task, text, kind, passages: passagesAt(text, spans) };
      return { section, request };
    }),
  );
}

export async function comments(requests: CommentRequest[]): Promise<{ written: Written[]; ms: number }> {
  const start = performance.now();
  const written: Written[] = [];
  await writeComments(requests, (index, each) => {
    written[index] = each;
  });
  return { written, ms: performance.now() - start };
}
