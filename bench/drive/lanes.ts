// Runs in the browser.

export const chosenFiles = (): File[] => [...(document.querySelector('input')?.files ?? [])];

/** Works on so many files at once. Each `ms` is scaled so that together they make the wall time. */
export async function timedInLanes<Line>(
  files: File[],
  lanes: number,
  work: (file: File, index: number) => Promise<Line>,
): Promise<(Line & { ms: number })[]> {
  const queue = files.entries();
  const lines: (Line & { ms: number })[] = [];
  const start = performance.now();
  const lane = async (): Promise<void> => {
    for (const [index, file] of queue) {
      const begun = performance.now();
      lines[index] = { ...(await work(file, index)), ms: performance.now() - begun };
      if (index % 50 === 49) console.info(`${index + 1} of ${files.length}`);
    }
  };
  await Promise.all(Array.from({ length: lanes }, lane));
  const share = (performance.now() - start) / lines.reduce((sum, { ms }) => sum + ms, Number.EPSILON);
  return lines.map((line) => ({ ...line, ms: Math.round(line.ms * share * 10) / 10 }));
}
