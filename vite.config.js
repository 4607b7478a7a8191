// Two builds: the site, and with `--mode single` the same page as one file, dist/evopath.html.

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { defineConfig } from 'vite';

/** Moves the script and the styles into the page, since `file://` cannot load a module. */
function singleFile() {
  return {
    name: 'single-file',
    enforce: 'post',
    // After Vite has filled in what each import() preloads.
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const take = (extension) => {
          const name = Object.keys(bundle).find((file) => file.endsWith(extension));
          const { code, source } = bundle[name];
          delete bundle[name];
          return code ?? source;
        };
        const script = take('.js').replace(/<(\/script|!--)/gi, '\\x3c$1');
        const styles = take('.css');
        const source = take('.html')
          .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${styles}</style>`)
          .replace(/<script [^>]*><\/script>/, () => `<script type="module">${script}</script>`);
        this.emitFile({ type: 'asset', fileName: 'evopath.html', source });
      },
    },
  };
}

/** Embeds each WebAssembly module gzipped, as `fetchModule` expects of the one file. */
function gzippedWasm() {
  return {
    name: 'gzipped-wasm',
    enforce: 'pre',
    load(id) {
      if (!id.endsWith('.wasm?url')) return undefined;
      const bytes = gzipSync(readFileSync(id.slice(0, -'?url'.length)), { level: 9 });
      return `export default 'data:application/gzip;base64,${bytes.toString('base64')}';`;
    },
  };
}

export default defineConfig(({ mode }) => {
  const single = mode === 'single';
  return {
    base: './',
    plugins: single ? [gzippedWasm(), singleFile()] : [],
    build: {
      emptyOutDir: !single,
      assetsInlineLimit: single ? Number.MAX_SAFE_INTEGER : 0,
      modulePreload: false,
      // The styles are small, and a sheet that failed to load would never be tried again.
      cssCodeSplit: false,
      // The one file holds all that the site loads on demand.
      rolldownOptions: { output: { codeSplitting: !single } },
    },
    // `file://` allows classic workers only.
    worker: { format: 'iife' },
    server: { watch: { ignored: ['**/target/**'] } },
  };
});
