import { resolve } from 'node:path';
import { Refusal } from './drive/driver';

/** npm runs scripts in the project's root, and keeps where the user was in INIT_CWD. */
export const CALLER_FOLDER = process.env.INIT_CWD ?? process.cwd();
export const fromCaller = (path: string): string => resolve(CALLER_FOLDER, path);

export function wholeNumber(option: string, text: string | undefined, low: number, high: number): number {
  const value = /^\d+$/.test(text ?? '') ? Number(text) : Number.NaN;
  if (value >= low && value <= high) return value;
  throw new Refusal(`--${option} takes a whole number from ${low} to ${high}.`);
}

/** Prints a refusal, a wrong option or a file system's error as one line, and exits with 1. */
export async function runCommand(main: () => Promise<void>): Promise<void> {
  try {
    await main();
  } catch (error) {
    const isPlain = error instanceof Refusal || (error instanceof Error && 'code' in error);
    console.error(isPlain ? error.message : error);
    process.exitCode = 1;
  }
}
