import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import sirv from 'sirv';

/** A browser keeps the teacher's data by address, so this must never change. It spells CHALK on a phone's keys. */
export const PORT = 24255;

/** Resolves once it listens. Port 0 takes any free one. */
export async function serve(folder: string, port: number, host = '127.0.0.1'): Promise<Server> {
  // `dev` looks files up on each request, so a newer build is served without a restart.
  const server = createServer(sirv(folder, { dev: true, etag: true })).listen(port, host);
  await once(server, 'listening');
  return server;
}
