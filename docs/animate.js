// Records evolve.png, the README's animation, from the site in dist/: `node docs/animate.js`.

import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import UPNG from 'upng-js';
import { preview } from 'vite';
import { chromiumLaunch } from '../tests/support/browsers.js';

const [WIDTH, HEIGHT] = [1140, 700];
const COLOURS = 128;
/** How long a generation shows, and the arrival, in milliseconds. */
const [PAUSE, LAST_PAUSE] = [220, 2500];

const server = await preview({ logLevel: 'warn', preview: { port: 0 } });
const browser = await chromium.launch(chromiumLaunch());
// With reduced motion the page opens paused, and shows each generation whole.
const viewport = { width: WIDTH, height: HEIGHT };
const page = await browser.newPage({ viewport, reducedMotion: 'reduce', locale: 'en-GB' });
await page.addInitScript(() => localStorage.setItem('evopath.tour-offered', 'true'));
await page.goto(server.resolvedUrls.local[0]);

const frames = [];
for (let generation = 0, hasArrived = false; !hasArrived; generation++) {
  const status = await page.waitForSelector(`#status[data-generation="${generation}"]`);
  frames.push(UPNG.toRGBA8(UPNG.decode(await page.screenshot()))[0]);
  hasArrived = (await status.getAttribute('data-tone')) === 'good';
  await page.keyboard.press('.');
}
await Promise.all([browser.close(), server.close()]);

const pauses = frames.map((_, index) => (index === frames.length - 1 ? LAST_PAUSE : PAUSE));
const animation = UPNG.encode(frames, WIDTH, HEIGHT, COLOURS, pauses);
writeFileSync(new URL('evolve.png', import.meta.url), new Uint8Array(animation));
