// Gives essays.fuse the app's own measures and terms. Each line in is an essay, as a JSON string.
import { createInterface } from 'node:readline';
import { measuresOf } from '../../../workers/language/essays/measures';
import { proseOf } from '../../../workers/language/essays/prose';
import { termsOf } from '../../../workers/language/essays/terms';

const packed = ({ buffer }: Uint16Array | Float32Array): string => Buffer.from(buffer).toString('base64');

for await (const line of createInterface({ input: process.stdin })) {
  const prose = proseOf(JSON.parse(line));
  const { places, values } = termsOf(prose.text);
  console.log([measuresOf(prose), places, values].map(packed).join(' '));
}
