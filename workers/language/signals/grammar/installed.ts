import { readPackFile } from '../../../runtime/packs';
import { type Checker, loadChecker } from './checker';

let checker: Checker | null = null;

/** Null without the grammar pack. */
export async function installedChecker(): Promise<Checker | null> {
  const wasm = checker ? null : await readPackFile('grammar', 'harper.wasm');
  if (wasm) checker = await loadChecker(wasm);
  return checker;
}
