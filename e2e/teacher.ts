import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import Papa from 'papaparse';
import { Printout } from '../bench/simulator';
import type { Printing } from '../src/domain/printing';

export interface Upload {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

export function upload(name: string, contents: Buffer | string): Upload {
  return {
    name,
    mimeType: name.endsWith('.jpg') ? 'image/jpeg' : 'text/plain',
    buffer: Buffer.from(contents),
  };
}

/** Uses the app as a teacher does: by what is written on the screen. */
export class Teacher {
  expectsFailures = false;

  constructor(readonly page: Page) {}

  get review(): Locator {
    return this.page.getByRole('region', { name: 'Needs a look' });
  }

  async press(name: string | RegExp): Promise<void> {
    const dialog = this.page.getByRole('dialog');
    const within = (await dialog.count()) > 0 ? dialog : this.page;
    await within.getByRole('button', { name, exact: true }).first().click();
  }

  /** Presses the dialog's main button. */
  async confirm(name: string | RegExp): Promise<void> {
    await this.press(name);
    await expect(this.page.getByRole('dialog')).toHaveCount(0);
  }

  async fill(label: string, text: string): Promise<void> {
    await this.page.getByLabel(label, { exact: true }).last().fill(text);
  }

  async sees(text: string | RegExp): Promise<void> {
    await expect(this.page.getByText(text).first()).toBeVisible();
  }

  async goOffline(): Promise<void> {
    await this.sees('Ready to work offline');
    await this.page.context().setOffline(true);
    await this.page.reload();
  }

  async goTo(
    step: 'Questions' | 'Print' | 'Scan' | 'Answers' | 'Mark' | 'Results' | 'Tests' | 'Classes' | 'Settings',
  ): Promise<void> {
    const link = this.page.getByRole('navigation').getByRole('link', { name: new RegExp(`^${step}`) });
    await link.click();
    await expect(link).toHaveAttribute('aria-current', /step|true/);
  }

  async pick(button: string, files: Upload[] | string[]): Promise<void> {
    const chooser = this.page.waitForEvent('filechooser');
    await this.press(button);
    await (await chooser).setFiles(files);
  }

  async download(button: string): Promise<{ name: string; bytes: Buffer }> {
    const started = this.page.waitForEvent('download');
    await this.press(button);
    const download = await started;
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  async createClass(name: string, pupils = ''): Promise<void> {
    await this.goTo('Classes');
    await this.press('New class');
    await this.fill('Name of the class', name);
    await this.confirm('Create class');
    if (!pupils) return;
    await this.fill('Type or paste names, one on each line', pupils);
    await this.press('Add to the class');
    await this.sees(/Added \d+ pupil/);
  }

  async createTest(title: string, questions: number, className?: string): Promise<void> {
    await this.goTo('Tests');
    await this.press('New test');
    await this.fill('Name of the test', title);
    await this.fill('Number of questions', String(questions));
    if (className) await this.page.getByLabel('Class', { exact: true }).selectOption(className);
    await this.confirm('Create test');
    await this.sees('Questions and key');
  }

  async typeKey(key: string): Promise<void> {
    const box = this.page.getByLabel(/^Type the key/);
    await box.fill(key);
    await box.press('Enter');
    await expect(box).toHaveValue('');
  }

  stored<Row>(table: string): Promise<Row[]> {
    return this.page.evaluate(
      (name) =>
        new Promise<Row[]>((resolve) => {
          const opening = indexedDB.open('chalkmark');
          opening.onsuccess = () => {
            const reading = opening.result.transaction(name).objectStore(name).getAll();
            reading.onsuccess = () => resolve(reading.result);
            opening.result.close();
          };
        }),
      table,
    );
  }

  /** The downloaded PDF, ready for the simulator. */
  async print(): Promise<Printout> {
    await this.goTo('Print');
    const { bytes } = await this.download('Download PDF');
    const [newest] = (await this.stored<Printing>('printings')).sort((a, b) =>
      b.created.localeCompare(a.created),
    );
    return new Printout(newest.layout, new Uint8Array(bytes));
  }

  async scan(photos: Upload[] | string[], pagesRead: number): Promise<void> {
    await this.goTo('Scan');
    await this.pick('Choose photos', photos);
    await this.waitForPages(pagesRead);
  }

  async waitForPages(count: number): Promise<void> {
    const slowly = { timeout: 120_000 };
    await expect(this.page.getByText(new RegExp(`^${count} pages? read`)).first()).toBeVisible(slowly);
    await expect(this.page.getByText(/\d+ to read/)).toHaveCount(0, slowly);
  }

  /** Presses one key on the review item with this title. */
  async settle(title: string | RegExp, key: string): Promise<void> {
    await expect(this.review.getByRole('heading', { level: 2 })).toHaveText(title);
    const item = await this.review.elementHandle();
    await this.page.keyboard.press(key);
    await item?.waitForElementState('hidden');
  }

  async csv(): Promise<string[][]> {
    await this.goTo('Results');
    const { bytes } = await this.download('Download CSV');
    return Papa.parse<string[]>(bytes.toString(), { skipEmptyLines: true }).data;
  }

  /** The CSV's rows, with only the named columns. */
  async results(...columns: string[]): Promise<string[][]> {
    const [header, ...rows] = await this.csv();
    return rows.map((row) => columns.map((column) => row[header.indexOf(column)]));
  }

  async openSample(): Promise<void> {
    await this.press('Try a sample class');
    await this.waitForPages(12);
  }
}
