import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let the page be served from any folder of any host.
  base: './',
  build: { outDir: '../dist/playground', emptyOutDir: true, modulePreload: false, target: 'es2022' },
  worker: { format: 'es' },
});
