import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Page } from '@playwright/test';
import { createInstance } from 'i18next';
import input from '../../src/app/locales/en/input.json' with { type: 'json' };
import template from '../../src/app/locales/en/template.json' with { type: 'json' };
import type { PackName } from '../../src/domain/packs/manifest';
import type { FindingsMemory } from '../../src/domain/written/suggestion';
import { type RunningApp, startApp } from './browser';
import type { WritingLine } from './handwriting-page';
import { layoutKind } from './layout-file';
import type { ScanLine, ScanOptions, Verbs } from './page';

export type { ScanLine };

/** A wrong call or a refused file: the message is all that the user needs. */
export class Refusal extends Error {}

const MISSING: ScanLine = { status: 'refused', cause: 'missing-file', fields: {}, doubtful: [], ms: 0 };
const MISSING_WRITING: WritingLine = {
  text: '',
  doubtful: [],
  sure: false,
  cause: 'missing-file',
  bytes: 0,
  ms: 0,
};
const translate = await createInstance().init({
  lng: 'en',
  resources: { en: { input, template } },
  interpolation: { escapeValue: false },
});

const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

export function requireFile(path: string): string {
  if (!isFile(path)) throw new Refusal(`There is no file ${path}`);
  return path;
}

/** Calls the app's engines and formats inside the production build. Paths are absolute. */
export class Driver {
  private holdsFiles = false;

  private constructor(
    private readonly app: RunningApp,
    private readonly page: Page,
  ) {}

  static async start(): Promise<Driver> {
    const app = await startApp();
    const page = await app.context.newPage();
    // Messages with no arguments are the browser's own, such as its complaint that this page has no manifest.
    page.on('console', (message) => message.args().length > 0 && console.error(message.text()));
    await page.goto(`${app.address}bench/drive/`);
    return new Driver(app, page);
  }

  static async during<T>(work: (driver: Driver) => Promise<T>): Promise<T> {
    const driver = await Driver.start();
    return work(driver).finally(() => driver.close());
  }

  close(): Promise<void> {
    return this.app.close();
  }

  async call<Verb extends keyof Verbs>(
    verb: Verb,
    files: string[],
    argument?: Parameters<Verbs[Verb]>[0],
  ): Promise<Awaited<ReturnType<Verbs[Verb]>>> {
    if (files.length > 0 || this.holdsFiles) await this.page.setInputFiles('input', files, { timeout: 0 });
    this.holdsFiles = files.length > 0;
    const call: [keyof Verbs, unknown] = [verb, argument];
    const reply = await this.page.evaluate((parts) => drive(...parts), call);
    if ('refusal' in reply)
      throw new Refusal(String(translate(reply.refusal.key, { replace: reply.refusal.values })));
    return reply.value as Awaited<ReturnType<Verbs[Verb]>>;
  }

  /** Says so of any that the build does not have. */
  async installPacks(names: PackName[]): Promise<void> {
    const packs = await this.call('installPacks', [], names);
    for (const { name, inThisCopy, state, problem } of packs) {
      if (!inThisCopy) console.error(`The pack "${name}" is not in this build.`);
      else if (state !== 'installed') throw new Error(`The pack "${name}" did not install: ${problem}`);
    }
  }

  /** From now on, what the models find is taken from this memory where it can be, and kept there. */
  async rememberFindings({ recall, keep }: FindingsMemory): Promise<void> {
    await this.page.exposeFunction('recallFindings', recall);
    await this.page.exposeFunction('keepFindings', keep);
  }

  /** A `layout.json`, or an OMRChecker template with its images where it names them. */
  async loadLayoutFile(path: string): Promise<number> {
    const text = readFileSync(requireFile(path), 'utf8');
    const kind = layoutKind(text);
    if (kind === 'damaged layout')
      throw new Refusal(`${path} is a damaged layout. Write it again with drive sheet.`);
    if (kind === 'layout') return this.call('loadLayout', [], text);
    const images = (await this.call('templateImages', [path])).map((name) => resolve(dirname(path), name));
    return this.call('loadTemplate', [path, ...images.filter(isFile)]);
  }

  /** One line for each path, in order. */
  async handwriting(paths: string[]): Promise<WritingLine[]> {
    const lines = (await this.call('handwriting', paths.filter(isFile))).values();
    return paths.map((path) => (isFile(path) && lines.next().value) || MISSING_WRITING);
  }

  /** One line for each path, in order. */
  async scan(paths: string[], { lanes, layoutOf }: ScanOptions = {}): Promise<ScanLine[]> {
    const present = paths.map(isFile);
    const lines = (
      await this.call(
        'scan',
        paths.filter((_, index) => present[index]),
        { lanes, layoutOf: layoutOf?.filter((_, index) => present[index]) },
      )
    ).values();
    return present.map((isThere) => (isThere && lines.next().value) || MISSING);
  }
}
