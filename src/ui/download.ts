const LONGEST_NAME = 100;
const KEPT_MS = 60_000;

/** `name` may be the teacher's own text: what a file name cannot hold becomes a space. */
export function download(contents: Blob, name: string, extension: string): void {
  const safe = name
    .replace(/[\p{Cc}<>:"/\\|?*]/gu, ' ')
    .replace(/\s+/g, ' ')
    .trim();
  const link = document.createElement('a');
  link.href = URL.createObjectURL(contents);
  link.download = `${[...safe].slice(-LONGEST_NAME).join('')}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
