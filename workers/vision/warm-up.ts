import { buildLayout } from '../../src/domain/sheet/build-layout';
import type { SheetLayout } from '../../src/domain/sheet/layout';
import { sheetShapes } from '../../src/domain/sheet/shapes';

const PIXELS_A_MM = 5;
const DESK = 20;

/** A filled sheet on a dark desk. Reading it once lets the browser compile the reader before the first real photo. */
export async function practiceSheet(): Promise<{ photo: Blob; layouts: SheetLayout[] }> {
  const questions = Array.from({ length: 100 }, () => ({ kind: 'row' as const, values: [...'ABCD'] }));
  const layout = buildLayout({ testId: '', paper: 'a4', perPage: 1, questions, idDigits: 4, versions: 1 });
  const canvas = new OffscreenCanvas(
    (layout.width + 2 * DESK) * PIXELS_A_MM,
    (layout.height + 2 * DESK) * PIXELS_A_MM,
  );
  const context = canvas.getContext('2d', {
    alpha: false,
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  context.scale(PIXELS_A_MM, PIXELS_A_MM);
  context.translate(DESK, DESK);
  context.fillStyle = 'white';
  context.fillRect(0, 0, layout.width, layout.height);
  context.fillStyle = 'black';
  const captions = { name: '', number: '', version: '', continued: '', instructions: '' };
  const marks = layout.pages[0].fields.map(({ bubbles }, index) => ({
    ...bubbles[index % bubbles.length],
    kind: 'circle' as const,
    radius: 2,
    stroke: 0,
  }));
  for (const shape of [...sheetShapes(layout, 0, { title: '', captions }), ...marks]) {
    if (shape.kind === 'text') continue;
    context.beginPath();
    if (shape.kind === 'rect') context.rect(shape.x, shape.y, shape.width, shape.height);
    else context.arc(shape.x, shape.y, shape.radius, 0, 2 * Math.PI);
    context.lineWidth = shape.stroke ?? 0;
    if (shape.stroke) context.stroke();
    else context.fill();
  }
  return {
    photo: await canvas.convertToBlob({ type: 'image/jpeg' }),
    layouts: [layout, { ...layout, id: 'practice', locator: { kind: 'outline' } }],
  };
}
