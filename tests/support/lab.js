// Drives the real page. Any uncaught error or console error fails the test.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';

export { expect };

/** Runs the command, which `./build.sh test` has built. Finding no route is not a failure. */
export function evopath(args, input = '') {
  const command = join(process.env.CARGO_TARGET_DIR ?? 'target', 'debug', 'evopath');
  try {
    return execFileSync(command, args.map(String), { input, maxBuffer: 2 ** 30, stdio: 'pipe' })
      .toString()
      .trim();
  } catch (error) {
    if (error.status === 1) return error.stdout.toString().trim();
    throw error;
  }
}

/** The rows of an example map. */
export const example = (name) => readFileSync(`www/examples/${name}.txt`, 'utf8').trim();

/** A link to a map whose rows are split by `/`. */
export function linkTo(digits, ...flags) {
  const link = evopath(['link', '-', ...flags], digits.replaceAll('/', '\n'));
  return link.slice(link.indexOf('#'));
}

export class Lab {
  constructor(page) {
    this.page = page;
    this.canvas = page.locator('#map');
    this.status = page.getByRole('status');
    this.alert = page.getByRole('alert');
  }

  async open(suffix = '') {
    await this.page.goto(`./${suffix}`);
    await expect(this.status).not.toBeEmpty();
    await this.loaded();
  }

  async reload() {
    await this.page.reload();
    await expect(this.status).not.toBeEmpty();
  }

  async openExample(name) {
    await this.button('Examples').click();
    await this.button(name).click();
    await this.loaded();
  }

  /** Chooses from the menu at the head of the toolbar. */
  async mapMenu(name) {
    await this.button('Make or change a map').click();
    await this.button(name).click();
  }

  /** Types into a field, and leaves it. */
  async set(label, value) {
    const field = this.page.getByLabel(label, { exact: true });
    await field.fill(String(value));
    await field.blur();
  }

  /** Opens the paper's GA, with seed 1, on a map whose rows are split by `/`. */
  openMap(digits, ...flags) {
    return this.open(linkTo(digits, '--engine', 'paper', '--seed', 1, ...flags));
  }

  button(name, within = this.page) {
    return within.getByRole('button', { name, exact: true });
  }

  async tab(name) {
    await this.page.getByRole('tab', { name }).click();
    await this.loaded();
  }

  /** Opens everything that is folded away. */
  unfold() {
    return this.page
      .locator('details')
      .evaluateAll((all) => all.map((one) => one.setAttribute('open', '')));
  }

  /** Waits for the code of the view in front. */
  loaded() {
    return expect(this.page.locator('.dock-placeholder')).toHaveCount(0);
  }

  /** Presses a button, and gives the bytes of the file that it saves. */
  async download(name, within) {
    const [file] = await Promise.all([
      this.page.waitForEvent('download'),
      this.button(name, within).click(),
    ]);
    return readFileSync(await file.path());
  }

  /** Chooses from the Save menu. */
  async save(format) {
    await this.button('Save').click();
    return this.download(format);
  }

  async share() {
    await this.page.evaluate(() => navigator.clipboard.writeText(''));
    await this.button('Share').click();
    const read = () => this.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(read).toContain('#v');
    return read();
  }

  /** The map as the page holds it, with rows split by `/`. */
  async digits() {
    return evopath(['convert', await this.share(), '--to', 'digits']).replaceAll('\n', '/');
  }

  /** The map and the sections of all views, as a project file has them. */
  async project() {
    return JSON.parse(await this.save('Project file'));
  }

  /** The centre of a cell, in the window's pixels. */
  async point(x, y) {
    await this.painted();
    const box = await this.canvas.boundingBox();
    const [left, top, cell] = (await this.canvas.getAttribute('data-camera'))
      .split(' ')
      .map(Number);
    return [box.x + left + (x + 0.5) * cell, box.y + top + (y + 0.5) * cell];
  }

  async click(x, y) {
    await this.page.mouse.click(...(await this.point(x, y)));
  }

  /** Clicks a cell with the brush, which makes it a wall or takes its wall away. */
  async draw(x, y) {
    await this.button('Brush').click();
    await this.click(x, y);
  }

  /** Drags through cells, given as [x, y], with no event in between. */
  async drag(first, ...rest) {
    await this.page.mouse.move(...(await this.point(...first)));
    await this.page.mouse.down();
    for (const cell of rest) await this.page.mouse.move(...(await this.point(...cell)));
    await this.page.mouse.up();
  }

  /** The colour that the canvas shows at a cell's centre, as #rrggbb. */
  async colourAt(x, y) {
    return this.canvas.evaluate(
      (canvas, [pageX, pageY]) => {
        const box = canvas.getBoundingClientRect();
        const at = [pageX - box.x, pageY - box.y].map((css) => (css * canvas.width) / box.width);
        const rgb = canvas
          .getContext('2d')
          .getImageData(...at, 1, 1)
          .data.slice(0, 3);
        return `#${[...rgb].map((part) => part.toString(16).padStart(2, '0')).join('')}`;
      },
      await this.point(x, y),
    );
  }

  /** One of the page's colours, such as `wall`, as #rrggbb. */
  async colour(name) {
    return this.canvas.evaluate((canvas, name) => {
      const ctx = document.createElement('canvas').getContext('2d');
      ctx.fillStyle = getComputedStyle(canvas).getPropertyValue(`--${name}`);
      return ctx.fillStyle;
    }, name);
  }

  painted() {
    return this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }
}

async function drive(page, use) {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.stack));
  page.on(
    'console',
    (line) => line.type() === 'error' && errors.push(`${line.text()} ${line.location().url}`),
  );
  await use(new Lab(page));
  expect(errors).toEqual([]);
}

export const test = base.extend({
  lab: ({ page }, use) => drive(page, use),
  /** A second tab of the same browser. */
  other: async ({ context }, use) => drive(await context.newPage(), use),
});
