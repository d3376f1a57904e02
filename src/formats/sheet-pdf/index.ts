import * as pdfkit from 'pdfkit';
import { toBlob } from 'pdfkit/output';
import Helvetica from 'pdfkit/standard-fonts/Helvetica';
import HelveticaBold from 'pdfkit/standard-fonts/HelveticaBold';
import { PAPER_SIZES, sheetOrigin } from '../../domain/sheet/frame';
import type { SheetLayout, SheetsPerPage, Size } from '../../domain/sheet/layout';
import { printableLocator, type Shape, type SheetText, sheetShapes } from '../../domain/sheet/shapes';
import { drawText } from './text';

const POINTS_PER_MM = 72 / 25.4;

const { PDFDocument, registerStdFonts } = pdfkit as unknown as {
  PDFDocument: PDFKit.PDFDocument;
  /** Absent in the Node build, which reads its fonts from disk. */
  registerStdFonts?: (...fonts: object[]) => void;
};
registerStdFonts?.(Helvetica, HelveticaBold);

async function drawShapes(pdf: PDFKit.PDFDocument, shapes: Shape[]): Promise<void> {
  for (const shape of shapes) {
    if (shape.kind === 'text') {
      await drawText(pdf, shape);
      continue;
    }
    if (shape.kind === 'rect') pdf.rect(shape.x, shape.y, shape.width, shape.height);
    else pdf.circle(shape.x, shape.y, shape.radius);
    if (shape.stroke) pdf.lineWidth(shape.stroke).stroke();
    else pdf.fill();
  }
}

function drawCutLines(pdf: PDFKit.PDFDocument, { width, height }: Size, perPage: SheetsPerPage): void {
  if (perPage === 1) return;
  pdf
    .save()
    .moveTo(0, height / 2)
    .lineTo(width, height / 2);
  if (perPage === 4) pdf.moveTo(width / 2, 0).lineTo(width / 2, height);
  pdf.lineWidth(0.15).dash(1.5, { space: 2 }).stroke().restore();
}

/** One sheet for each entry, in order. A single entry with no pupil is a master, and fills its pages. */
export async function writeSheetPdf(layout: SheetLayout, sheets: SheetText[]): Promise<Blob> {
  const { paper, perPage } = printableLocator(layout);
  const paperSize = PAPER_SIZES[paper];
  const copies = sheets.length === 1 && !sheets[0].pupil ? perPage : 1;
  const cells = sheets.flatMap((text) =>
    layout.pages.flatMap((_, page) => Array.from({ length: copies }, () => ({ text, page }))),
  );
  const pdf = new PDFDocument({
    autoFirstPage: false,
    info: { Title: sheets[0]?.title ?? '', Creator: 'Chalkmark' },
  });
  const file = toBlob(pdf);
  for (const [index, { text, page }] of cells.entries()) {
    const cell = index % perPage;
    if (cell === 0) {
      // Lets the page draw and answer clicks while a whole year's sheets are written.
      await new Promise((resolve) => setTimeout(resolve));
      pdf.addPage({ size: [paperSize.width * POINTS_PER_MM, paperSize.height * POINTS_PER_MM], margin: 0 });
      drawCutLines(pdf.scale(POINTS_PER_MM), paperSize, perPage);
    }
    const { x, y } = sheetOrigin(layout, perPage, cell);
    pdf.save().translate(x, y);
    await drawShapes(pdf, sheetShapes(layout, page, text));
    pdf.restore();
  }
  pdf.end();
  return file;
}
