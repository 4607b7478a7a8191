// What a row measures with: native programs, modules in Chromium, and the built site.

import { execFileSync } from 'node:child_process';
import os from 'node:os';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { createServer, preview } from 'vite';
import { chromiumLaunch } from '../../tests/support/browsers.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Cross-origin isolation, without which the browser's clock ticks only every 100 µs. */
const headers = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};
const listen = { host: '127.0.0.1', port: Number(process.env.PORT ?? 4190), headers };

export class Bench {
  /** The folder of public sample maps, if there is one. */
  samples = process.env.EVOPATH_MAPS;
  /** @type {import("@playwright/test").Browser | undefined} */
  #browser;

  /**
   * Builds and runs a program in src/bin/, and returns the tables that it printed.
   * @param {string} name
   * @returns {import("./tables.js").Table[]}
   */
  native(name) {
    const profile = process.env.BENCH_PROFILE ?? 'release';
    const output = execFileSync('cargo', ['run', '--quiet', '--profile', profile, '--bin', name], {
      cwd: `${ROOT}/bench`,
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    return output.match(/.+/g)?.map((line) => JSON.parse(line)) ?? [];
  }

  /**
   * Calls the default export of a module in browser/, in a fresh page, and returns its result.
   * @param {string} name
   * @param {unknown} [argument]
   * @returns {Promise<any>}
   */
  async inBrowser(name, argument) {
    const path = `/bench/browser/${name}.js`;
    const server = await createServer({
      configFile: false,
      root: ROOT,
      cacheDir: 'bench/target/vite',
      logLevel: 'warn',
      optimizeDeps: { entries: ['bench/browser/*.js'] },
      server: { ...listen, watch: null, hmr: false },
    });
    return this.#withPage(await server.listen(), async (page, url) => {
      await page.goto(`${url}bench/browser/blank.html`);
      const call = async (/** @type {{path: string, argument: unknown}} */ { path, argument }) =>
        (await import(path)).default(argument);
      return page.evaluate(call, { path, argument });
    });
  }

  /**
   * Serves dist/, and hands `use` a fresh page and the site's address.
   * @template T
   * @param {(page: import("@playwright/test").Page, url: string) => Promise<T>} use
   */
  async onSite(use) {
    const server = await preview({
      configFile: false,
      root: ROOT,
      logLevel: 'warn',
      preview: listen,
    });
    return this.#withPage(server, use);
  }

  /**
   * @template T
   * @param {import("vite").ViteDevServer | import("vite").PreviewServer} server
   * @param {(page: import("@playwright/test").Page, url: string) => Promise<T>} use
   */
  async #withPage(server, use) {
    let page;
    try {
      this.#browser ??= await chromium.launch(chromiumLaunch());
      page = await this.#browser.newPage({ viewport: { width: 1440, height: 900 } });
      page.on('pageerror', (error) => console.error(error));
      return await use(page, server.resolvedUrls?.local[0] ?? '');
    } finally {
      await page?.close();
      await server.close();
    }
  }

  describeMachine() {
    const cpus = os.cpus();
    return `${[
      `Measured on ${cpus[0].model.trim()} (${os.availableParallelism()} threads)`,
      `${Math.round(os.totalmem() / 2 ** 30)} GB`,
      `${os.type()} ${os.arch()}`,
      execFileSync('rustc', ['--version'], { encoding: 'utf8' }).split(' (')[0],
      ...(this.#browser ? [`Chromium ${this.#browser.version()}`] : []),
    ].join(', ')}.`;
  }

  async close() {
    await this.#browser?.close();
  }
}
