import type { PackProblem } from '../../src/domain/packs/status';

export class PackError extends Error {
  constructor(readonly problem: PackProblem) {
    super(problem);
    this.name = 'PackError';
  }
}
