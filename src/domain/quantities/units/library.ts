// The one module that imports mathjs. Its Unit class is given plain arithmetic here, which leaves
// out the arbitrary precision and matrices that would make up most of the download.
import { createUnitClass, type UnitCtor } from 'mathjs';

declare module 'mathjs' {
  function createUnitClass(dependencies: object): UnitCtor;
}

/** mathjs states a degree Fahrenheit as a fraction, and converts temperatures through fractions. */
class Ratio {
  constructor(
    private readonly above: number,
    private readonly below = 1,
  ) {}

  valueOf(): number {
    return Number(this.above) / this.below;
  }
}

export function createUnits(): UnitCtor {
  return createUnitClass({
    config: { number: 'number' },
    addScalar: (a: number, b: number) => a + b,
    subtractScalar: (a: number, b: number) => a - b,
    multiplyScalar: (a: number, b: number) => a * b,
    divideScalar: (a: number, b: number) => a / b,
    pow: Math.pow,
    abs: Math.abs,
    fix: Math.trunc,
    round: Math.round,
    equal: Object.is,
    isNumeric: Number.isFinite,
    format: String,
    number: Number,
    Fraction: Ratio,
    Complex: Number,
    BigNumber: Number,
  });
}
