import { runInNewContext } from 'node:vm';
import type { Plugin } from 'vite';

const OPENING = 'function findWasmBinary(){return ';
const CLOSING = '}function getBinarySync(';
const DECODER = /function binaryDecode\(.*?return \w+\}/;

/** OpenCV ships its WebAssembly inside a string. As a file of its own it is smaller and starts sooner. */
export function openCvBinary(): Plugin {
  return {
    name: 'opencv-binary',
    apply: 'build',
    transform: {
      filter: { id: /@opencvjs\/web\/lib\/opencv_js\.js$/ },
      handler(code) {
        const [start, end] = [code.indexOf(OPENING) + OPENING.length, code.indexOf(CLOSING)];
        const decoded = runInNewContext(`${DECODER.exec(code)?.[0]};${code.slice(start, end)}`);
        const file = this.emitFile({ type: 'asset', name: 'opencv.wasm', source: Uint8Array.from(decoded) });
        const fetched = `fetch(import.meta.ROLLUP_FILE_URL_${file}).then((response) => response.arrayBuffer())`;
        return { code: code.slice(0, start) + fetched + code.slice(end), map: null };
      },
    },
  };
}
