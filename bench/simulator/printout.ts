import { PDFiumLibrary } from '@hyzyla/pdfium';
import sharp from 'sharp';
import captions from '../../src/app/locales/en/sheet.json' with { type: 'json' };
import type { SheetLayout } from '../../src/domain/sheet/layout';
import { printableLocator, type SheetText } from '../../src/domain/sheet/shapes';

export interface GreyImage {
  data: Uint8Array;
  width: number;
  height: number;
}

const POINTS_PER_MM = 72 / 25.4;
let pdfium: Promise<PDFiumLibrary> | undefined;

/** A PDF of answer sheets, as the app wrote it. Each sheet is rasterised once for each resolution. */
export class Printout {
  private readonly rasters = new Map<string, Promise<GreyImage>>();

  constructor(
    readonly layout: SheetLayout,
    private readonly pdf: Uint8Array,
  ) {}

  /** A master, or one pre-named sheet for each pupil. */
  static async of(
    layout: SheetLayout,
    pupils?: SheetText['pupil'][],
    title = 'Science test',
  ): Promise<Printout> {
    const { writeSheetPdf } = await import('../../src/formats/sheet-pdf');
    const sheets = (pupils ?? [undefined]).map((pupil) => ({ title, captions, pupil }));
    return new Printout(layout, new Uint8Array(await (await writeSheetPdf(layout, sheets)).arrayBuffer()));
  }

  /** `cell` counts the pieces of paper that the PDF gives once it is cut apart. */
  raster(cell: number, pixelsPerMm: number): Promise<GreyImage> {
    const key = `${cell} ${pixelsPerMm}`;
    const raster = this.rasters.get(key) ?? this.rasterise(cell, pixelsPerMm);
    this.rasters.set(key, raster);
    return raster;
  }

  private async rasterise(cell: number, pixelsPerMm: number): Promise<GreyImage> {
    const { perPage } = printableLocator(this.layout);
    pdfium ??= PDFiumLibrary.init();
    const document = await (await pdfium).loadDocument(this.pdf);
    const page = await document
      .getPage(Math.floor(cell / perPage))
      .render({ scale: pixelsPerMm / POINTS_PER_MM, render: 'bitmap' });
    document.destroy();
    const across = perPage === 4 ? 2 : 1;
    const width = Math.floor(page.width / across);
    const height = Math.floor((page.height * across) / perPage);
    const place = cell % perPage;
    const data = await sharp(page.data, { raw: { width: page.width, height: page.height, channels: 4 } })
      .extract({ left: (place % across) * width, top: Math.floor(place / across) * height, width, height })
      .extractChannel(1)
      .raw()
      .toBuffer();
    return { data, width, height };
  }
}
