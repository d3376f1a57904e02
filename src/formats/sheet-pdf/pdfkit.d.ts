// @types/pdfkit does not yet describe the browser build's entry points.
declare module 'pdfkit/standard-fonts/*' {
  const font: object;
  export default font;
}

declare module 'pdfkit/output' {
  export function toBlob(document: PDFKit.PDFDocument): Promise<Blob>;
}

declare namespace PDFKit.Mixins {
  interface PDFImage {
    /** What it gives can be drawn many times, and is embedded once. */
    openImage(source: ImageSrc): ImageSrc;
  }
}
