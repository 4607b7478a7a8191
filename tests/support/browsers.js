// Where the browsers are: in a setting, or else on PATH.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer from 'puppeteer-core';

function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The first has no windows to make, and so runs the tests a third sooner. */
const CHROMIUMS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** Options for Playwright's `launch`. With no Chromium found, Playwright uses its own. */
export function chromiumLaunch() {
  return {
    executablePath: process.env.EVOPATH_CHROMIUM ?? onPath(...CHROMIUMS),
    args: ['--disable-quic'],
  };
}

export function firefoxPath() {
  return process.env.EVOPATH_FIREFOX ?? onPath('firefox-esr', 'firefox');
}

export const launchFirefox = () =>
  puppeteer.launch({ browser: 'firefox', executablePath: firefoxPath(), timeout: 80_000 });
