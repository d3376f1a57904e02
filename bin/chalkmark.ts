#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { version } from '../package.json';
import { PORT, serve } from './serve';

const ADDRESS = `http://localhost:${PORT}/`;
const USAGE = `Usage: chalkmark [--help | --version]

Serves Chalkmark on this computer at ${ADDRESS}
The address is fixed, because the browser keeps your classes and marks under it.`;
const PORT_TAKEN = `Chalkmark cannot start: port ${PORT} is already in use.
If Chalkmark is already running, open ${ADDRESS}
Otherwise close the program that uses the port, and try again.
No other port is tried, because the browser keeps your classes and marks under this address.`;

async function start(): Promise<void> {
  const app = fileURLToPath(new URL('../dist', import.meta.url));
  await serve(app, PORT);
  // A browser may take either address for localhost, but not every computer has the second.
  await serve(app, PORT, '::1').catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'EADDRINUSE') throw error;
  });
  console.log(`Chalkmark is running at ${ADDRESS}\nOpen that address in your browser. Press Ctrl+C to stop.`);
}

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

const [option] = process.argv.slice(2);
if (option === '--version') console.log(version);
else if (option === '--help' || option === '-h') console.log(USAGE);
else if (option) fail(USAGE);
else {
  await start().catch((error: NodeJS.ErrnoException) =>
    fail(error.code === 'EADDRINUSE' ? PORT_TAKEN : `Chalkmark cannot start: ${error.message}`),
  );
}
