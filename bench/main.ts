import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { alteredAccuracy, realAccuracy, simulatedAccuracy } from './accuracy';
import { largeBatch } from './batch';
import { runCommand, wholeNumber } from './command-line';
import { decodeSpeed } from './decode-speed';
import { downloadSize } from './download-size';
import { Refusal } from './drive/driver';
import { essayAccuracy, essayFairness } from './essays/accuracy';
import { essayFlags } from './essays/flags';
import { newPrompts } from './essays/new-prompts';
import { onEssays } from './essays/sets';
import { essaySpeed } from './essays/speed';
import { commentBenchmark } from './feedback';
import { grammarAccuracy } from './grammar';
import { bytesKept, handwritingSpeed } from './handwriting/cost';
import { emptyBoxes } from './handwriting/empty';
import { marksFromPhotos } from './handwriting/marks';
import { nearMisses } from './handwriting/near-misses';
import { DIGIT_SETS, realHandwriting, TEXT_SETS } from './handwriting/real';
import { onHandwriting } from './handwriting/sets';
import { simulatedHandwriting } from './handwriting/simulated';
import { peerSpeed } from './peer-speed';
import { quantityBenchmark } from './quantities';
import { REAL_FOLDER, type RealLayout, realLayouts } from './real-set';
import { redrawSpeed } from './redraw';
import type { BenchOptions } from './report';
import { falseFlags } from './short-answers/false-flags';
import { newQuestions, signalsAlone } from './short-answers/new-questions';
import { onShortAnswers } from './short-answers/sets';
import { answerSpeed } from './short-answers/speed';
import { afterLooks, asapSas } from './short-answers/taught';

type Benchmark = (options: BenchOptions) => Promise<string>;

const onRealPictures =
  (run: (layouts: RealLayout[], options: BenchOptions) => Promise<string>): Benchmark =>
  async (options) => {
    const layouts = realLayouts();
    return layouts.length > 0
      ? run(layouts, options)
      : `Skipped: there are no pictures in ${REAL_FOLDER}. Set CHALKMARK_DATA.`;
  };

const BENCHMARKS: Record<string, [title: string, Benchmark]> = {
  real: ['Real pictures', onRealPictures(realAccuracy)],
  altered: ['Real pictures, turned and shadowed', onRealPictures(alteredAccuracy)],
  simulated: ['Simulated photos', simulatedAccuracy],
  speed: ['Wall time on the real pictures', onRealPictures(peerSpeed)],
  decode: ['A 12 MP photo against decoding it', decodeSpeed],
  batch: ['One large batch of 12 MP photos', largeBatch],
  answers: ['Short answers to new questions', onShortAnswers(newQuestions)],
  signals: ['Each signal alone', onShortAnswers(signalsAlone)],
  teach: ['Short answers as the teacher marks', onShortAnswers(afterLooks)],
  asap: ['ASAP-SAS', onShortAnswers(asapSas)],
  'answer-speed': ['Short answers a second', onShortAnswers(answerSpeed)],
  flags: ['Right answers flagged as bad input', onShortAnswers(falseFlags)],
  essays: ['Essays', onEssays(essayAccuracy)],
  'essay-prompts': ['Essays on new prompts', onEssays(newPrompts)],
  'essay-fairness': ['Essays, by group of pupils', onEssays(essayFairness)],
  'essay-flags': ['Spoilt essays', onEssays(essayFlags)],
  'essay-speed': ['Essays a second', onEssays(essaySpeed)],
  comments: ['Generated comments', onShortAnswers(commentBenchmark)],
  grammar: ['The spelling and grammar checker', grammarAccuracy],
  redraw: ['Refit and redraw after a mark', redrawSpeed],
  quantities: ['Quantities', quantityBenchmark],
  handwriting: ['Real handwriting', onHandwriting((options) => realHandwriting(TEXT_SETS, options))],
  digits: ['Real digit strings', onHandwriting((options) => realHandwriting(DIGIT_SETS, options))],
  boxes: ['Real lines in simulated photos', onHandwriting(simulatedHandwriting)],
  empty: ['Empty boxes and written ones', onHandwriting(emptyBoxes)],
  'photo-marks': ['Marks from photos', onShortAnswers(marksFromPhotos)],
  'near-misses': ['Wrong answers read as right ones', nearMisses],
  'line-speed': ['Lines of handwriting a second', onHandwriting(handwritingSpeed)],
  bytes: ['Bytes kept for a page', onHandwriting(bytesKept)],
  size: ['Download size', downloadSize],
};

const USAGE = `Usage: npm run bench -- [${Object.keys(BENCHMARKS).join('|')}]… [--count N] [--seed N] [--rounds N] [--peer 'COMMAND'] [--verbose]`;

await runCommand(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      count: { type: 'string' },
      seed: { type: 'string', default: '1' },
      rounds: { type: 'string', default: '5' },
      peer: { type: 'string' },
      verbose: { type: 'boolean', default: false },
    },
  });
  if (!positionals.every((name) => Object.hasOwn(BENCHMARKS, name))) throw new Refusal(USAGE);
  const options: BenchOptions = {
    ...values,
    count: values.count === undefined ? undefined : wholeNumber('count', values.count, 1, 10_000),
    seed: wholeNumber('seed', values.seed, 0, 2000),
    rounds: wholeNumber('rounds', values.rounds, 1, 100),
  };
  console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`);
  for (const name of positionals.length > 0 ? positionals : Object.keys(BENCHMARKS)) {
    const [title, run] = BENCHMARKS[name];
    console.log(`\n## ${title}\n\n${await run(options)}`);
  }
});
