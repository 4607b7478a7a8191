import { defineConfig } from '@playwright/test';
import { chromiumLaunch } from './tests/support/browsers.js';

const port = Number(process.env.EVOPATH_PORT ?? 4180);
// EVOPATH_DEV=1 tests the sources. Otherwise the built site is served, under a sub-path.
const sources = Boolean(process.env.EVOPATH_DEV);
const baseURL = `http://localhost:${port}/${sources ? '' : 'some/path/'}`;

export default defineConfig({
  testDir: 'tests',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: sources ? 1 : 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    baseURL,
    viewport: { width: 1440, height: 900 },
    locale: 'en-GB',
    // The page then opens paused.
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
    launchOptions: chromiumLaunch(),
  },
  webServer: {
    command: `npx vite ${sources ? '' : 'preview --base /some/path/'} --port ${port} --strictPort --bypass-lock`,
    url: baseURL,
    reuseExistingServer: sources,
  },
});
