// One line of writing to text, a word piece at a time. No key or word list has a say.
import layout from '../../models/handwriting/layout.json' with { type: 'json' };
import type { LineImage, LineReading } from '../../src/domain/handwriting/workers';
import { loadModel, type Model, type Values } from '../runtime/onnx';
import { requirePackFile } from '../runtime/packs';
import { modelInput, readableParts } from './line-image';
import { crossChecked, spellingOf } from './spelling';
import { type Piece, readingOf } from './words';

interface Recogniser {
  encoder: Model;
  decoder: Model;
  speller: Model;
  tokens: string[];
}

const WEIGHTS = 'trocr.weights';

async function load(): Promise<Recogniser> {
  const file = (name: string): Promise<Uint8Array> => requirePackFile('handwriting', name);
  const weights = [{ path: WEIGHTS, data: await file(WEIGHTS) }];
  const ids: Record<string, number> = JSON.parse(new TextDecoder().decode(await file('vocab.json')));
  const tokens: string[] = [];
  for (const [token, id] of Object.entries(ids)) tokens[id] = id > layout.edgePiece ? token : '';
  return {
    encoder: await loadModel(await file('encoder.onnx'), weights),
    decoder: await loadModel(await file('decoder.onnx'), weights),
    speller: await loadModel(await file('speller.onnx')),
    tokens,
  };
}

const whole = (value: number): Values => ({ data: Int32Array.of(value), dims: [1] });

async function piecesOf({ encoder, decoder, tokens }: Recogniser, line: Values): Promise<Piece[]> {
  const held: Record<string, Values> = await encoder.run({ line });
  const pasts = decoder.inputNames.filter((name) => name.startsWith('past.'));
  for (const name of pasts) held[name] = { data: new Float32Array(), dims: layout.emptyPast };
  const pieces: Piece[] = [];
  let latest = layout.edgePiece;
  while (pieces.length < layout.mostPieces) {
    const step = await decoder.run({ ...held, piece: whole(latest), place: whole(pieces.length) });
    latest = step.next.data[0];
    pieces.push({ token: tokens[latest], chance: step.chance.data[0] });
    if (latest === layout.edgePiece) return pieces;
    for (const name of pasts) held[name] = step[name.replace('past', 'present')];
  }
  // A reading that does not end is going round in circles.
  return pieces.map((piece) => ({ ...piece, chance: 0 }));
}

let recogniser: Promise<Recogniser> | undefined;

/** Takes one grey line of any size, dark on light. */
export async function recogniseLine(line: LineImage): Promise<LineReading> {
  recogniser ??= load();
  const models = await recogniser;
  const inputs = readableParts(line).map(modelInput);
  const parts: Piece[][] = [];
  for (const input of inputs) parts.push(await piecesOf(models, input));
  const reading = readingOf(parts);
  if (inputs[0].dims[3] > layout.widestSpelt) return reading;
  return crossChecked(reading, spellingOf((await models.speller.run({ line: inputs[0] })).scores));
}
