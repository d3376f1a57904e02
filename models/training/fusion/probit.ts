// Ordinal probit regression with a ridge, by Newton's method.
import { Matrix, solve } from 'ml-matrix';
import { standardDeviation } from 'simple-statistics';
import type { Task } from '../../../src/domain/written/task';
import { Scale } from '../../../workers/language/advice/scale';
import { applyDense, type Dense } from '../../../workers/language/advice/weights';
import { sum } from '../../../workers/language/text/counts';
import { dot } from '../../../workers/language/vectors';

export interface Observation {
  task: Task;
  features: Record<string, number>;
  mark: number;
  weight: number;
}

export type Probit = Dense & { span: number };

const NEWTON_STEPS = 7;
const EITHER_WAY = /\.question$|^lexical\.(words|fresh)$/;
const FAULTS = /^quantity\.(missing|contradicted)$/;

/** Other features measure likeness to the model answer. A weight of the wrong sign is an accident of the data. */
const makesSense = ([name, weight]: [string, number]): boolean =>
  EITHER_WAY.test(name) || (FAULTS.test(name) ? weight < 0 : weight > 0);

function lessonsOf(model: Probit, rows: Observation[]) {
  const scales = new Map(
    [...new Set(rows.map(({ task }) => task))].map((task) => [task, new Scale(task, model.span)]),
  );
  return rows.map(({ task, features, mark }) => {
    const scale = scales.get(task) as Scale;
    return scale.lesson({ mean: applyDense(model, features), variance: 1 }, scale.levelOf(mark));
  });
}

export const totalLoss = (model: Probit, rows: Observation[]): number =>
  -sum(lessonsOf(model, rows).map(({ chance }, index) => rows[index].weight * Math.log(chance)));

function fitAt(span: number, rows: Observation[], ridges: Record<string, number>): Probit {
  const names = Object.keys(ridges);
  const columns = [
    rows.map(() => 1),
    ...names.map((name) => rows.map(({ features }) => features[name] ?? 0)),
  ];
  const penalties = columns.map(
    (column, at) => (at ? ridges[names[at - 1]] * standardDeviation(column) ** 2 : 0) + 1e-3,
  );
  let values = columns.map(() => 0);
  const model = (): Probit => ({
    span,
    bias: values[0],
    weights: Object.fromEntries(names.map((name, at) => [name, values[at + 1]])),
  });
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const lessons = lessonsOf(model(), rows);
    const pulls = lessons.map(({ pull }, row) => pull * rows[row].weight);
    const slope = columns.map((column, at) => dot(column, pulls) - penalties[at] * values[at]);
    const curvature = columns.map((column, at) => {
      const firm = column.map((value, row) => value * lessons[row].firmness * rows[row].weight);
      return columns.map((other, to) => dot(firm, other) + (at === to ? penalties[at] : 0));
    });
    const change = solve(new Matrix(curvature), Matrix.columnVector(slope)).to1DArray();
    values = values.map((value, at) => value + change[at]);
  }
  return model();
}

/** `ridges` names the features, each with its penalty in units of its own spread. */
export function fitProbit(rows: Observation[], ridges: Record<string, number>): Probit {
  const spans = Array.from({ length: 60 }, (_, index) => 0.5 + index / 20);
  let model = fitAt(1.5, rows, ridges);
  for (let round = 0; round < 3 || !Object.entries(model.weights).every(makesSense); round++) {
    const losses = spans.map((span) => totalLoss({ ...model, span }, rows));
    const kept = Object.entries(model.weights)
      .filter(makesSense)
      .map(([name]) => [name, ridges[name]]);
    model = fitAt(spans[losses.indexOf(Math.min(...losses))], rows, Object.fromEntries(kept));
  }
  return model;
}
