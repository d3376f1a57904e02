// Widths are estimated, not measured, so that a layout is the same on every device. A line that comes out wider
// than its room is set smaller.

const WIDTHS: [RegExp, number][] = [
  [/\p{Mn}/u, 0],
  [/[ fijlt.,:;!'|()[\]]/, 0.28],
  [/[mwMW%@]/, 0.87],
  [/\p{Lu}/u, 0.7],
  [/[\u2e80-\ud7ff\uff00-\uffef]/, 1],
  [/[^ -\u024f]/u, 0.62],
];

function emsOf(text: string): number {
  return [...text].reduce(
    (sum, letter) => sum + (WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? 0.54),
    0,
  );
}

/** Lines of about `ems` at most. They break at spaces, or anywhere in a word that is longer than a line. */
export function wrap(text: string, ems: number): string[] {
  return text.split(/\r\n?|\n/).flatMap((paragraph) => {
    const lines = [''];
    let used = 0;
    for (const word of paragraph.match(/\S+\s*/g) ?? []) {
      for (const piece of emsOf(word) > ems ? (word.match(/\P{M}\p{M}*/gu) ?? []) : [word]) {
        if (used > 0 && used + emsOf(piece.trimEnd()) > ems) {
          lines.push('');
          used = 0;
        }
        lines[lines.length - 1] += piece;
        used += emsOf(piece);
      }
    }
    return lines.map((line) => line.trim());
  });
}

export function isRightToLeft(text: string): boolean {
  return /^\P{L}*[\u0590-\u08ff]/u.test(text);
}
