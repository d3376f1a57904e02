import { expose } from 'comlink';
import { expect, test } from 'vitest';
import { WorkerPool } from './worker-pool';

/** Workers are message ports here; each answers with its own serial number. */
function poolOf(size, timeoutMs = 60_000) {
  const workers = [];
  const start = () => {
    const { port1, port2 } = new MessageChannel();
    const serial = workers.length;
    expose(
      {
        serial: () => serial,
        hang: () => new Promise(() => {}),
        fail: () => Promise.reject(new Error('out of memory')),
      },
      port2,
    );
    const worker = Object.assign(port1, {
      ended: false,
      terminate() {
        worker.ended = true;
        port1.close();
      },
    });
    workers.push(worker);
    return worker;
  };
  return { workers, pool: new WorkerPool({ size, start, timeoutMs, idleMs: 200 }) };
}

test('many jobs share the stated number of workers', async () => {
  const { pool, workers } = poolOf(2);
  const serials = await Promise.all(Array.from({ length: 20 }, () => pool.run((api) => api.serial())));
  expect(new Set(serials)).toEqual(new Set([0, 1]));
  await expect.poll(() => workers.every(({ ended }) => ended)).toBe(true);
});

test.each([
  ['fails', 'fail', 'out of memory', 60_000],
  ['hangs', 'hang', 'did not answer', 300],
])('a worker that %s is replaced, and the queue goes on', async (_, method, message, timeoutMs) => {
  const { pool, workers } = poolOf(1, timeoutMs);
  const [bad, next] = [pool.run((api) => api[method]()), pool.run((api) => api.serial())];
  await expect(bad).rejects.toThrow(message);
  expect(await next).toBe(1);
  expect(workers[0].ended).toBe(true);
});

test('aborting ends a running job and takes a waiting one out of the queue', async () => {
  const { pool, workers } = poolOf(1);
  const stop = new AbortController();
  const jobs = [pool.run((api) => api.hang(), stop.signal), pool.run((api) => api.hang(), stop.signal)];
  await expect.poll(() => workers.length).toBe(1);
  stop.abort();
  expect((await Promise.allSettled(jobs)).map(({ reason }) => reason.name)).toEqual([
    'AbortError',
    'AbortError',
  ]);
  expect(await pool.run((api) => api.serial())).toBe(1);
});
