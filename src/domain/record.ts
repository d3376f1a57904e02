/** A logical time: wall time, a counter and a device id in one string that sorts in order. */
export type Stamp = string;

/** What every stored record carries, so that two devices' copies can be merged field by field. */
export interface StoredRecord {
  id: string;
  created: Stamp;
  /** When each field last changed. A field that is not listed dates from `created`. */
  changed: Record<string, Stamp>;
  deleted: boolean;
}

export type Draft<T extends StoredRecord> = Omit<T, 'created' | 'changed' | 'deleted'>;

export function newId(): string {
  return crypto.randomUUID();
}

export function stampTime(stamp: Stamp): number {
  return Number(stamp.split('-')[0]);
}

/** Later than `previous`, even if the device's clock was put back. */
export function nextStamp(previous: Stamp | undefined, now: number, device: string): Stamp {
  const [lastTime, lastCount] = previous ? previous.split('-', 2).map(Number) : [-1, 0];
  const [time, count] = now > lastTime ? [now, 0] : [lastTime, lastCount + 1];
  return `${String(time).padStart(15, '0')}-${String(count).padStart(9, '0')}-${device}`;
}

export function byCreation(a: StoredRecord, b: StoredRecord): number {
  return a.created < b.created ? -1 : Number(a.created > b.created);
}

export function living<T extends StoredRecord>(records: readonly T[]): T[] {
  return records.filter((record) => !record.deleted);
}
