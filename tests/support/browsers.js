// Where the browsers are: in a setting, or else on PATH.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Options for Playwright's `launch`. With no Chromium found, Playwright uses its own. */
export function chromiumLaunch() {
  return {
    executablePath:
      process.env.EVOPATH_CHROMIUM ?? onPath('chromium', 'chromium-browser', 'google-chrome'),
    args: ['--disable-quic'],
  };
}

export function firefoxPath() {
  return process.env.EVOPATH_FIREFOX ?? onPath('firefox-esr', 'firefox');
}
