import { spawnSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { templateImageNames } from '../src/formats/omrchecker';
import { CALLER_FOLDER } from './command-line';
import { Driver, Refusal, type ScanLine } from './drive/driver';
import { type RealLayout, scanReal } from './real-set';
import { type BenchOptions, median, table } from './report';
import { tally } from './tally';

/** A copy that holds only what the peer should read, with its windows and debugging pictures switched off. */
function copyForPeer({ name, template, pictures }: RealLayout, input: string): void {
  const [source, target] = [dirname(template), join(input, name)];
  mkdirSync(target);
  for (const { path } of pictures) copyFileSync(path, join(target, basename(path)));
  // Marker and reference images stay outside, where they cannot be taken for sheets.
  const text = readFileSync(template, 'utf8');
  const moved = templateImageNames(text).reduce(
    (json, image) => json.replaceAll(JSON.stringify(image), JSON.stringify(resolve(source, image))),
    text,
  );
  writeFileSync(join(target, 'template.json'), moved);
  const configFile = join(source, 'config.json');
  const config = existsSync(configFile) ? JSON.parse(readFileSync(configFile, 'utf8')) : {};
  const outputs = { ...config.outputs, show_image_level: 0, save_image_level: 0 };
  writeFileSync(join(target, 'config.json'), JSON.stringify({ ...config, outputs }));
}

/** The peer's wall time in ms, start-up included, or undefined if it fails. */
function runPeer(command: string, layouts: RealLayout[]): number | undefined {
  const scratch = mkdtempSync(join(tmpdir(), 'chalkmark-peer-'));
  const [input, output] = [join(scratch, 'input'), join(scratch, 'output')];
  mkdirSync(input);
  for (const layout of layouts) copyForPeer(layout, input);
  const line = command.replaceAll('{input}', `"${input}"`).replaceAll('{output}', `"${output}"`);
  const start = performance.now();
  const { status } = spawnSync(line, { shell: true, cwd: CALLER_FOLDER, stdio: 'ignore' });
  const ms = performance.now() - start;
  rmSync(scratch, { recursive: true });
  return status === 0 ? ms : undefined;
}

const wallTime = (lines: ScanLine[]): number => lines.reduce((sum, { ms }) => sum + ms, 0);

/** As the peer gets them: all layouts in one run, so that no core waits for a layout's last picture. */
async function scanAsOneBatch(driver: Driver, layouts: RealLayout[]): Promise<ScanLine[]> {
  const layoutOf: number[] = [];
  for (const { template, pictures } of layouts) {
    const loaded = await driver.loadLayoutFile(template);
    layoutOf.push(...pictures.map(() => loaded));
  }
  return driver.scan(
    layouts.flatMap(({ pictures }) => pictures.map(({ path }) => path)),
    { layoutOf },
  );
}

async function race(
  driver: Driver,
  layouts: RealLayout[],
  title: string,
  { peer, rounds }: BenchOptions,
): Promise<string[][]> {
  const together: number[] = [];
  const apart: number[] = [];
  const theirs: number[] = [];
  const startUps: number[] = [];
  let read = '';
  for (let round = 0; round < rounds; round++) {
    const trials = await scanReal(driver, layouts);
    read = `${tally(trials).read} of ${trials.length}`;
    apart.push(wallTime(trials.map(({ line }) => line)));
    together.push(wallTime(await scanAsOneBatch(driver, layouts)));
    if (!peer) continue;
    theirs.push(runPeer(peer, layouts) ?? Number.NaN);
    // Start-up is a run with the same templates and no pictures.
    startUps.push(
      runPeer(
        peer,
        layouts.map((layout) => ({ ...layout, pictures: [] })),
      ) ?? Number.NaN,
    );
  }
  const peerMs = median(theirs) - median(startUps);
  const row = (name: string, ms: number): string[] => [
    name,
    read,
    ms.toFixed(0),
    ...(peer ? [peerMs.toFixed(0), `${(peerMs / ms).toFixed(2)}×`] : ['', '']),
  ];
  return [
    row(`${title}, one batch`, median(together)),
    row(`${title}, a batch for each layout`, median(apart)),
  ];
}

export async function peerSpeed(layouts: RealLayout[], options: BenchOptions): Promise<string> {
  const { peer } = options;
  if (peer && !peer.includes('{input}'))
    throw new Refusal('--peer needs {input} where the folder of pictures goes.');
  // One crash would end the peer's whole run, so such layouts are left out for both.
  const shared = layouts.filter((layout) => !peer || runPeer(peer, [layout]) !== undefined);
  if (shared.length === 0) throw new Refusal('The peer failed on every layout. Run it by hand to see why.');
  const marked = shared.filter(({ template }) => readFileSync(template, 'utf8').includes('CropOnMarkers'));
  const rows = await Driver.during(async (driver) => [
    ...(await race(driver, shared, 'All', options)),
    ...(await race(driver, marked, 'Marker layouts', options)),
  ]);
  const leftOut = layouts.filter((layout) => !shared.includes(layout)).map(({ name }) => name);
  const note =
    leftOut.length > 0 ? `\n\nLeft out for both, because the peer crashes: ${leftOut.join(', ')}.` : '';
  return table(['Pictures', 'Read by Chalkmark', 'Chalkmark (ms)', 'Peer (ms)', 'Times faster'], rows) + note;
}
