// Builders for the tests.
import { strToU8, zipSync } from 'fflate';

export const run = (text: string): string => `<w:r><w:t xml:space="preserve">${text}</w:t></w:r>`;
export const paragraph = (...runs: string[]): string => `<w:p>${runs.join('')}</w:p>`;

/** A Word file with this body, and a comment that is no part of the essay. */
export function wordFile(body: string): Uint8Array<ArrayBuffer> {
  const part = (root: string, xml: string): Uint8Array =>
    strToU8(
      `<?xml version="1.0" encoding="UTF-8"?>\n<w:${root} xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">${xml}</w:${root}>`,
    );
  return new Uint8Array(
    zipSync({
      'word/comments.xml': part('comments', paragraph(run('A remark in the margin'))),
      'word/document.xml': part('document', `<w:body>${body}</w:body>`),
    }),
  );
}
