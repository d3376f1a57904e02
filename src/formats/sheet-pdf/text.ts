import type { TextShape } from '../../domain/sheet/shapes';
import { isRightToLeft } from '../../domain/sheet/wrap';

/** What the PDF's built-in Helvetica can show. */
const WINDOWS_1252 = /^[ -~\u00a0-\u00ff€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]*$/;
const RENDERED_FONT_PIXELS = 96;
const RENDERED_LINE_HEIGHT = 1.6;
const LONGEST_TEXT = 150;
const ALIGN_SHARE = { left: 0, centre: 0.5, right: 1 };

function placed(
  { x, size, align, maxWidth = Infinity }: TextShape,
  ems: number,
): { left: number; size: number } {
  const fitted = Math.min(size, maxWidth / ems);
  return { left: x - ALIGN_SHARE[align] * fitted * ems, size: fitted };
}

interface Rendered {
  image: PDFKit.Mixins.ImageSrc;
  ems: number;
}

/** Other scripts are set by the browser, which has their fonts, shaping and direction, and go in as a picture. */
async function render(pdf: PDFKit.PDFDocument, font: string, text: string): Promise<Rendered> {
  const canvas = new OffscreenCanvas(1, Math.ceil(RENDERED_FONT_PIXELS * RENDERED_LINE_HEIGHT));
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.font = font;
  canvas.width = Math.ceil(context.measureText(text).width) + 1;
  const direction = isRightToLeft(text) ? 'rtl' : 'ltr';
  // Resizing has reset the context.
  Object.assign(context, { font, direction, textAlign: 'left', textBaseline: 'middle' });
  context.fillText(text, 0, canvas.height / 2);
  const png = await (await canvas.convertToBlob()).arrayBuffer();
  return { image: pdf.openImage(png), ems: canvas.width / RENDERED_FONT_PIXELS };
}

/** A question's text is on every pupil's sheet, and goes into the file once. */
const renderings = new WeakMap<PDFKit.PDFDocument, Map<string, Rendered>>();

async function drawRendered(pdf: PDFKit.PDFDocument, shape: TextShape, text: string): Promise<void> {
  const font = `${shape.bold ? 'bold ' : ''}${RENDERED_FONT_PIXELS}px Helvetica, Arial, sans-serif`;
  const known = renderings.get(pdf) ?? new Map<string, Rendered>();
  const rendered = known.get(font + text) ?? (await render(pdf, font, text));
  renderings.set(pdf, known.set(font + text, rendered));
  const { left, size } = placed(shape, rendered.ems);
  const height = size * RENDERED_LINE_HEIGHT;
  pdf.image(rendered.image, left, shape.y - height / 2, { height });
}

export async function drawText(pdf: PDFKit.PDFDocument, shape: TextShape): Promise<void> {
  const text = [...shape.text.normalize().replace(/\s/g, ' ')].slice(0, LONGEST_TEXT).join('');
  if (!WINDOWS_1252.test(text)) return drawRendered(pdf, shape, text);
  pdf.font(shape.bold ? 'Helvetica-Bold' : 'Helvetica');
  const { left, size } = placed(shape, pdf.fontSize(1).widthOfString(text));
  pdf.fontSize(size).text(text, left, shape.y + size * 0.35, { baseline: 'alphabetic', lineBreak: false });
}
