import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { tsImport } from 'tsx/esm/api';
import type { PackFile } from '../../src/domain/packs/manifest.js';
import { ROOT } from '../build.js';

const HUB = 'hub:';
const SCRIPT = 'script:';
const ANSWER_MS = 1000 * (Number(process.env.HF_HUB_DOWNLOAD_TIMEOUT) || 15);
const DOWNLOAD_MS = 30 * 60_000;

export const isFromHub = (from: string): boolean => from.startsWith(HUB);

async function download(address: string): Promise<Buffer> {
  const [owner, model, ...path] = address.split('/');
  const hub = (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/$/, '');
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(new Error('the hub did not answer')), ANSWER_MS);
  const response = await fetch(`${hub}/${owner}/${model}/resolve/main/${path.join('/')}`, {
    signal: AbortSignal.any([silence.signal, AbortSignal.timeout(DOWNLOAD_MS)]),
  }).finally(() => clearTimeout(timer));
  if (!response.ok) throw new Error(`the hub answered ${response.status}`);
  return Buffer.from(await response.arrayBuffer());
}

/** A script's default export is a function that returns the file's bytes, the same each time. */
async function make(script: string, source?: Uint8Array): Promise<Uint8Array> {
  return (await tsImport(pathToFileURL(join(ROOT, script)).href, import.meta.url)).default(source);
}

export async function readSource({ from, through }: Pick<PackFile, 'from' | 'through'>): Promise<Uint8Array> {
  if (through) return make(through, await readSource({ from }));
  if (isFromHub(from)) return download(from.slice(HUB.length));
  return from.startsWith(SCRIPT) ? make(from.slice(SCRIPT.length)) : readFile(join(ROOT, from));
}
