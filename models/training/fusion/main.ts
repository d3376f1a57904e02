// Fits workers/language/advice/weights.json. Takes the held-out.jsonl that short_answers.train writes.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromCaller } from '../../../bench/command-line';
import { percent, table } from '../../../bench/report';
import { ROOT } from '../../../scripts/build';
import { type Setting, WEIGHTS, type Weights } from '../../../workers/language/advice/weights';
import { share } from '../../../workers/language/text/counts';
import { fitKernel } from './carry-over';
import { fitFusion, fitJoint } from './general';
import { asRightOrWrong, readHeldOut } from './held-out';
import { bySource, fitThresholds, LOOKS, sureFrom, type Trial, trialsAt } from './sure';
import { zeroShotReport } from './zero-shot';

const SIGNALS = ['cross-encoder', 'siamese', 'no-model-answer', 'keywords', 'lexical', 'summary', 'quantity'];

const ALWAYS = { zero: 0, aboveZero: 0 };

const heldOut = await readHeldOut(fromCaller(process.argv[2]));
if (process.argv[3] === '--zero-shot') {
  console.log(await zeroShotReport(heldOut['models, model answer']));
  process.exit();
}
const settings = Object.keys(heldOut) as Setting[];
const weights: Weights = structuredClone(WEIGHTS);

weights.joint = fitJoint(heldOut['models, model answer']);
for (const setting of settings) {
  const { model, loss } = fitFusion(
    heldOut[setting],
    setting === 'models, model answer' ? weights.joint : undefined,
  );
  weights.fusions[setting] = { ...model, sureFrom: { untaught: ALWAYS, taught: ALWAYS } };
  console.log(`${setting}: cross-validated loss ${loss.toFixed(4)}`);
}
for (const tools of ['models', 'words'] as const)
  weights.kernels[tools] = fitKernel(heldOut[`${tools}, model answer`].map(asRightOrWrong), weights, tools);

const rightShare = (trials: Trial[]): string => percent(share(trials, ({ isRight }) => isRight));
const rows: string[][] = [];
for (const setting of settings) {
  const byPupils = heldOut[setting].filter(
    ({ hasVerdicts, source }) => hasVerdicts && source !== 'model-written',
  );
  const runs: Trial[][] = [];
  for (const looks of LOOKS) runs.push(await trialsAt(looks, byPupils.map(asRightOrWrong), weights));
  const [untaught, taught] = [runs.slice(0, 1), runs.slice(1)].map(fitThresholds);
  weights.fusions[setting].sureFrom = { untaught, taught };
  for (const [place, [{ source }]] of bySource(runs[0]).entries()) {
    const cells = runs.map((all, run) => {
      const trials = bySource(all)[place];
      const sure = sureFrom(trials, run === 0 ? untaught : taught);
      return `${rightShare(trials)} right; ${percent(sure.length / trials.length)} sure, ${rightShare(sure)} right`;
    });
    rows.push([setting, source, ...cells]);
  }
}
console.log(
  table(['Setting', 'Unlooked answers of', ...LOOKS.map((looks) => `${percent(looks)} looked at`)], rows),
);

const rounded = (_: string, value: unknown) =>
  typeof value === 'number' ? Number(value.toPrecision(4)) : value;
writeFileSync(join(ROOT, 'workers/language/advice/weights.json'), `${JSON.stringify(weights, rounded, 2)}\n`);

const lossWithout = (signal: string): string[] =>
  (['models, model answer', 'models, none'] as const).map((setting) =>
    fitFusion(heldOut[setting], undefined, new RegExp(`^${signal}`)).loss.toFixed(3),
  );
console.log(
  table(
    ['Left out', 'Loss with a model answer', 'With none'],
    ['nothing', ...SIGNALS].map((signal) => [signal, ...lossWithout(signal)]),
  ),
);
