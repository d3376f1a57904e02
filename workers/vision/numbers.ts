import quickselect from 'quickselect';

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

// Plain and typed arrays have a loop each: one loop for both runs several times slower.
export function mean(values: number[] | Float32Array): number {
  if (Array.isArray(values)) return values.reduce((total, value) => total + value, 0) / values.length;
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index];
  return total / values.length;
}

export const shareOf = <Item>(items: Item[], test: (item: Item) => boolean): number =>
  mean(items.map((item) => Number(test(item))));

/** Position by position. */
export function meanOfEach(arrays: Float32Array[]): Float32Array {
  const result = new Float32Array(arrays[0].length);
  const share = 1 / arrays.length;
  for (const array of arrays)
    for (let index = 0; index < result.length; index++) result[index] += array[index] * share;
  return result;
}

// Reused, since making a typed array costs more than finding a quantile in it.
let scratch = new Float64Array(1024);

const difference = (a: number, b: number): number => a - b;

/** Copies the values to `scratch`, the smaller `share` of them first, and gives the index that divides them. */
function partition(values: ArrayLike<number>, share: number): number {
  const count = values.length;
  if (scratch.length < count) scratch = new Float64Array(count);
  for (let index = 0; index < count; index++) scratch[index] = values[index];
  const divide = Math.round(share * (count - 1));
  quickselect(scratch as unknown as number[], divide, 0, count - 1, difference);
  return divide;
}

/** NaN for no values. */
export function quantile(values: ArrayLike<number>, share: number): number {
  if (values.length === 0) return Number.NaN;
  const divide = partition(values, share);
  return scratch[divide];
}

export function meanOfLargest(values: number[], share: number): number {
  const first = partition(values, 1 - share);
  let total = 0;
  for (let index = first; index < values.length; index++) total += scratch[index];
  return total / (values.length - first);
}

export const median = (values: ArrayLike<number>): number => quantile(values, 0.5);

/** Pearson's correlation, with `b` read from `offset` on and wrapped round. 0 where either is flat. */
export function correlation(a: Float32Array, b: Float32Array, offset = 0): number {
  const count = a.length;
  let sumA = 0;
  let sumB = 0;
  let squaresA = 0;
  let squaresB = 0;
  let products = 0;
  for (let index = 0, other = offset; index < count; index++, other++) {
    if (other === count) other = 0;
    sumA += a[index];
    sumB += b[other];
    squaresA += a[index] * a[index];
    squaresB += b[other] * b[other];
    products += a[index] * b[other];
  }
  const spread = (squaresA - (sumA * sumA) / count) * (squaresB - (sumB * sumB) / count);
  return spread > 1e-9 ? (products - (sumA * sumB) / count) / Math.sqrt(spread) : 0;
}

/** At most about `count` of the items, from first to last. */
export function evenlySpread<Item>(items: Item[], count: number): Item[] {
  const stride = Math.ceil(items.length / count);
  return items.filter((_, index) => index % stride === 0);
}

export function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    groups.get(key)?.push(item) ?? groups.set(key, [item]);
  }
  return [...groups.values()];
}

export function* subsetsOfFour<Item>(items: Item[]): Generator<Item[]> {
  for (let d = 3; d < items.length; d++) {
    for (let c = 2; c < d; c++) {
      for (let b = 1; b < c; b++) for (let a = 0; a < b; a++) yield [items[a], items[b], items[c], items[d]];
    }
  }
}
