// Drives the Arena view. The page's clock is ours: it stands still but for `frames`.

import { evopath, expect, linkTo } from './lab.js';

export const ROOMS =
  '800001000000/000001000000/000000000000/000001000000/111011110111/000000000009';

/** For `test.beforeEach`. */
export const holdClock = ({ page }) =>
  page.addInitScript(() => {
    const realFrame = window.requestAnimationFrame;
    const waiting = [];
    let now = 0;
    // No slice of work then runs out of time, however busy the machine is.
    performance.now = () => now;
    const flush = () => {
      for (const callback of waiting.splice(0)) callback(now);
    };
    window.requestAnimationFrame = (callback) => waiting.push(callback) === 1 && realFrame(flush);
    window.runFrames = (count, ms) => {
      for (let frame = 0; frame < count; frame++) {
        now += ms;
        flush();
      }
    };
  });

/** Runs some frames of a screen. The default gives six ticks a frame, which saves drawing. */
export const frames = (lab, count, hertz = 10) =>
  lab.page.evaluate(([count, ms]) => window.runFrames(count, ms), [count, 1000 / hertz]);

export const tickOf = async (lab) => Number(await lab.status.getAttribute('data-generation'));
export const digestOf = (lab) => lab.status.getAttribute('data-digest');
export const healthOf = (lab) =>
  lab.page.getByLabel('Your health').evaluate((meter) => meter.value);
export const field = (lab, name) => lab.page.getByLabel(name, { exact: true });

export async function openMap(lab, digits) {
  await lab.open(linkTo(digits));
  await lab.tab('Arena');
  await showCast(lab);
}

/** Shows the panel of NPCs, with nothing folded away. */
export async function showCast(lab) {
  await lab.button('NPCs').click();
  await lab.unfold();
}

export async function chooseScene(lab, name) {
  await lab.button('Scenes').click();
  await lab.button(name).click();
  await showCast(lab);
}

export async function openScene(lab, name) {
  await lab.open();
  await lab.tab('Arena');
  await chooseScene(lab, name);
}

export async function goTo(lab, tick) {
  await lab.page.getByRole('slider', { name: 'Timeline' }).evaluate((slider, tick) => {
    Object.assign(slider, { max: tick, value: tick }).dispatchEvent(new Event('input'));
  }, tick);
  await expect(lab.status).toHaveAttribute('data-generation', String(tick));
}

/** Plays until the status line says something, doing `each` before every frame. */
export async function playUntil(lab, text, each = () => {}) {
  for (let frame = 0; frame < 200; frame++) {
    if ((await lab.status.textContent()).includes(text)) return;
    await each();
    await frames(lab, 1);
  }
  await expect(lab.status).toContainText(text, { timeout: 1 });
}

/** The run on show, as the command line plays it from a link. */
export const replayed = async (lab) => JSON.parse(evopath(['arena', await lab.share(), '--json']));
