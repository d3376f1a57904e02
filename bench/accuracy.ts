import { ALTERATIONS, alteredLayouts } from './altered-set';
import { Driver } from './drive/driver';
import { type RealLayout, scanReal } from './real-set';
import { accuracyTable, type BenchOptions } from './report';
import { scanSimulated } from './simulated-set';
import { SHEETS } from './simulated-sheets';
import { ALL_CONDITIONS } from './simulator/conditions';

export async function realAccuracy(layouts: RealLayout[], { verbose }: BenchOptions): Promise<string> {
  const trials = await Driver.during((driver) => scanReal(driver, layouts));
  return accuracyTable(trials, { heading: 'Layout', groups: layouts.map(({ name }) => name), verbose });
}

export async function alteredAccuracy(layouts: RealLayout[], { verbose }: BenchOptions): Promise<string> {
  const altered = await alteredLayouts(layouts);
  const trials = await Driver.during((driver) => scanReal(driver, altered));
  return accuracyTable(trials, { heading: 'Alteration', groups: ALTERATIONS, verbose });
}

export async function simulatedAccuracy({ seed, count = 1000, verbose }: BenchOptions): Promise<string> {
  const trials = await Driver.during((driver) => scanSimulated(driver, seed, count));
  return [
    accuracyTable(trials, {
      heading: 'Sheet',
      groups: SHEETS.map(({ name }) => name),
      verbose: false,
      countsPupils: true,
    }),
    accuracyTable(trials, { heading: 'Condition', groups: ALL_CONDITIONS, verbose, countsPupils: true }),
  ].join('\n\n');
}
