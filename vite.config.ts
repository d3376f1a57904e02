import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { licenceNotices } from './scripts/licence-notices.js';
import { openCvBinary } from './scripts/opencv-binary.js';
import { modelPacks } from './scripts/packs/plugin.js';

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "img-src 'self' blob: data:",
  "connect-src 'self' blob: data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page, since a static host sends no headers of ours. Not in development, which needs inline scripts. */
function contentSecurityPolicy(): Plugin {
  return {
    name: 'content-security-policy',
    apply: 'build',
    transformIndexHtml: () => [
      {
        tag: 'meta',
        attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY },
        injectTo: 'head-prepend',
      },
    ],
  };
}

export default defineConfig({
  // Relative addresses let one build run at any path of any host.
  base: './',
  worker: { format: 'es', plugins: () => [licenceNotices('worker'), openCvBinary()] },
  optimizeDeps: { include: ['@opencvjs/web', 'onnxruntime-web/wasm', '@huggingface/tokenizers'] },
  build: {
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { input: { index: 'index.html', drive: 'bench/drive/index.html' } },
  },
  plugins: [
    react(),
    contentSecurityPolicy(),
    licenceNotices('page'),
    modelPacks(),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'workers',
      filename: 'service-worker.ts',
      registerType: 'prompt',
      injectRegister: false,
      injectManifest: {
        globPatterns: ['**/*.{html,js,mjs,css,wasm,json,svg,png,jpg,webp,woff,woff2,ttf,otf}'],
        globIgnores: ['bench/**', 'assets/drive-*'],
        maximumFileSizeToCacheInBytes: 20 * 2 ** 20,
      },
      manifest: {
        name: 'Chalkmark',
        short_name: 'Chalkmark',
        description: 'Marks school tests offline, on your own device.',
        display: 'standalone',
        theme_color: '#1b5e4b',
        background_color: '#f7f5ef',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
});
