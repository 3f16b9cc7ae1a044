import { fileURLToPath } from 'node:url';

import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page, since a static host sends no headers. Vite's own server needs inline styles. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
  ],
};

export default defineConfig({
  base: './',
  publicDir: 'generated/public',
  resolve: { alias: { $bridge: fileURLToPath(new URL('generated/page.js', import.meta.url)) } },
  build: {
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: 'LICENSE-THIRD-PARTY-JS' },
  },
  worker: { format: 'es' },
  plugins: [
    svelte(),
    contentSecurityPolicy,
    VitePWA({
      injectRegister: false,
      // The weights and the book are not among these: the page fetches them, to show progress.
      workbox: {
        globPatterns: ['**/*.{html,js,css,wasm,svg}'],
        maximumFileSizeToCacheInBytes: 8 << 20,
        clientsClaim: true,
      },
      manifest: {
        name: 'Outflank',
        short_name: 'Outflank',
        description: 'Play, study and practise Reversi',
        categories: ['games', 'education'],
        theme_color: '#f3f5f2',
        background_color: '#f3f5f2',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-padded.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
});
