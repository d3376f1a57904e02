// Makes the handwriting pack's weights from TrOCR's, as `Borrowed` in models/training/handwriting does.
import borrowed from '../../models/handwriting/borrowed.json' with { type: 'json' };

interface Matrix {
  columns: number;
  values: Float32Array;
}

function matricesOf(safetensors: Uint8Array): (name: string) => Matrix {
  const file = Buffer.from(safetensors.buffer, safetensors.byteOffset, safetensors.length);
  const start = 8 + Number(file.readBigUInt64LE());
  const header: Record<string, { shape: number[]; data_offsets: number[] }> = JSON.parse(
    file.toString('utf8', 8, start),
  );
  return (name) => {
    const { shape, data_offsets } = header[name];
    const [from, to] = data_offsets.map((offset) => file.byteOffset + start + offset);
    return { columns: shape[1], values: new Float32Array(file.buffer.slice(from, to)) };
  };
}

function rowsOf({ columns, values }: Matrix): Float32Array[] {
  return Array.from({ length: values.length / columns }, (_, row) =>
    values.subarray(row * columns, (row + 1) * columns),
  );
}

/** Each row in whole numbers up to `most`, transposed. */
function rounded(rows: Float32Array[], most: number): Uint8Array {
  const levels = new Uint8Array(rows.length * rows[0].length);
  for (const [at, row] of rows.entries()) {
    const scale = row.reduce((largest, value) => Math.max(largest, Math.abs(value)), 1e-9) / most;
    for (let column = 0; column < row.length; column++)
      levels[column * rows.length + at] = Math.floor(row[column] / scale + 0.5);
  }
  return levels;
}

export default function roundWeights(safetensors: Uint8Array): Uint8Array {
  const matrix = matricesOf(safetensors);
  return Buffer.concat(
    borrowed.map(({ tensors, most }) => rounded(tensors.map(matrix).flatMap(rowsOf), most)),
  );
}
