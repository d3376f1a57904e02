import { type Condition, photoSize } from './conditions';
import { expose } from './expose';
import { Hand, penIn } from './hand';
import { blankPaper } from './paper';
import { Random } from './random';
import { type Answer, writeAnswer } from './writing';

export const RULINGS = ['ruled', 'squared', 'plain'] as const;
const PAGE = { width: 175, height: 230 };
const MARGIN = 20;
const HEAD = 20;
const LINES = 22;

export interface PageShot {
  seed: number;
  /** At most 22 lines. */
  answer: Answer;
  ruling?: (typeof RULINGS)[number];
  conditions?: Condition[];
}

/** A page of an exercise book on the desk, as a JPEG. */
export function photographPage({
  seed,
  answer,
  ruling = 'ruled',
  conditions = [],
}: PageShot): Promise<Buffer> {
  const random = new Random(seed);
  const paper = blankPaper(PAGE, photoSize(conditions).pixelsPerMm, random);
  const context = paper.texture.getContext('2d');
  context.translate(-PAGE.width / 2, -PAGE.height / 2);
  const pitch = random.between(8, 9.2);
  const step = ruling === 'squared' ? pitch / 2 : pitch;
  context.fillStyle = `rgba(60,90,160,${random.between(0.3, 0.8).toFixed(2)})`;
  for (let y = HEAD; ruling !== 'plain' && y < PAGE.height; y += step)
    context.fillRect(0, y, PAGE.width, 0.18);
  for (let x = step; ruling === 'squared' && x < PAGE.width; x += step)
    context.fillRect(x, 0, 0.18, PAGE.height);
  context.fillStyle = 'rgba(200,40,60,0.7)';
  if (ruling !== 'plain') context.fillRect(MARGIN, 0, 0.3, PAGE.height);
  const room = { x: MARGIN, y: HEAD, width: PAGE.width - MARGIN - 6, height: LINES * pitch, lines: LINES };
  writeAnswer(new Hand(context, penIn(conditions), random), answer, room, random);
  return expose(paper, conditions, random);
}
