// The Search view.

import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { evopath, expect, linkTo, test } from './support/lab.js';

const field = (lab, name) => lab.page.getByLabel(name, { exact: true });
const at = (lab, step) => expect(lab.status).toHaveAttribute('data-generation', String(step));
const searchLink = (digits, ...flags) => linkTo(digits, '--engine', 'astar', ...flags);
/** A row of the scores: its name, expanded, open, looks and cost. */
const score = (lab, side = 0) =>
  lab.page.locator('.scores tbody').nth(side).locator('tr:first-child > *');
const promise = (lab) => lab.page.locator('.promise').first();
const openList = (lab) => lab.page.locator('.open-list tbody tr:visible');

/** What the next drawing of the map writes on it. */
async function written(lab) {
  await lab.canvas.evaluate((canvas) => {
    const ctx = canvas.getContext('2d');
    window.written = new Set();
    ctx.fillText = (text) => window.written.add(text);
    dispatchEvent(new Event('resize'));
  });
  await lab.painted();
  return lab.page.evaluate(() => [...window.written]);
}

test('it steps both ways, with g, h and f in the cells and on the open list', async ({
  lab,
  page,
}) => {
  await lab.open(searchLink('00100/08109/00000', '--generation', 0));
  await expect(openList(lab)).toHaveText(['(1, 1)033']);
  await lab.button('Step').click();
  await expect(lab.status).toContainText('(1, 1), first on the list with f = 0 + 3 = 3');
  const listed = ['(1, 0)new145', '(1, 2)new145', '(0, 1)new145'];
  await expect(openList(lab)).toHaveText(listed);
  expect(await written(lab)).toEqual(expect.arrayContaining(['1+4', '5']));
  expect(String(await lab.download('CSV'))).toBe(
    'search,step,x,y,parent_x,parent_y,g,h,f\nA,1,1,1,1,1,0,3,3\n',
  );
  const picture = () => lab.canvas.evaluate((canvas) => canvas.toDataURL());
  const before = await picture();

  for (const key of '...') await page.keyboard.press(key);
  await at(lab, 4);
  await lab.painted();
  expect(await picture()).not.toBe(before);
  await field(lab, 'Timeline').fill('2');
  await lab.button('Back').click();
  await expect(openList(lab)).toHaveText(listed);
  await lab.painted();
  expect(await picture()).toBe(before);

  await openList(lab).first().getByRole('button').press('ArrowDown');
  expect(await written(lab)).toContain('(1, 2) · f = 1 + 4 = 5');
  await field(lab, 'Speed').selectOption('Flat out');
  await lab.button('Play').click();
  await expect(lab.status).toContainText('for a cheapest route: 5.');
  await expect(lab.button('Play')).toBeVisible();
});

test('the lesson’s table is what the view measures, and it warns of each miss', async ({ lab }) => {
  const lesson = readFileSync('docs/lessons.md', 'utf8').split('## Search')[1];
  const rows = [...lesson.matchAll(/^\| (\S.*?)(?:, weight (\d+))? \| ([\d,]+) \| (.*) \|$/gm)];
  expect(rows).toHaveLength(7);
  await lab.open();
  await lab.openExample('Race: greedy against A*');
  await field(lab, 'Race two searches').uncheck();
  await field(lab, 'Speed').selectOption('Flat out');
  await lab.button('Play').click();
  await lab.unfold();
  for (const [, name, weight, expanded, cost] of rows) {
    await field(lab, 'Algorithm').selectOption(name);
    if (weight) await field(lab, 'Weight of h').fill(weight);
    await expect(score(lab).nth(1), name).toHaveText(expanded);
    await expect(score(lab).last(), name).toHaveText(cost);
    const misses = cost.includes('+');
    await expect(promise(lab), name).toContainText(misses || weight ? /\bmay\b/ : 'Sure to find');
    await expect(lab.status, name).toContainText(misses ? 'missed the' : 'a cheapest route');
    if (/Breadth|Jump/.test(name)) await expect(promise(lab)).toContainText('does not suit');
  }
});

test('the route follows a marker as it is dragged, for any heuristic, angle and body', async ({
  lab,
  page,
}) => {
  await lab.open(searchLink('8000090/0010000/0010000/0000000/0000000'));
  const cost = score(lab).last();
  await expect(cost).toHaveText('5');
  await page.mouse.move(...(await lab.point(5, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await lab.point(5, 3)));
  await expect(cost).toHaveText('8');
  await page.mouse.up();
  await lab.button('Undo').click();
  await expect(cost).toHaveText('5');

  await lab.unfold();
  await field(lab, 'Body size').fill('2');
  await expect(cost).toHaveText('11');
  await field(lab, 'Directions').selectOption('8 directions');
  await field(lab, 'Heuristic').selectOption('Manhattan');
  await expect(promise(lab)).toContainText(/Manhattan distance overestimates.*at most 1.42 times/);
  await field(lab, 'Heuristic').selectOption('Automatic');
  await field(lab, 'Directions').selectOption('Any angle');
  await expect(field(lab, 'Algorithm')).toHaveValue('theta');
  const solved = JSON.parse(evopath(['solve', await lab.share(), '--engine', 'astar', '--json']));
  await expect(lab.status).toHaveAttribute('data-digest', solved.digest);
  await field(lab, 'Body size').fill('3');
  await expect(lab.status).toContainText('no room at the entrance');
});

test('a flow field gives each cell’s cost, and none in a sealed room', async ({ lab, page }) => {
  await lab.open(searchLink('8090/0110/0010/1111/0000'));
  await lab.button('Flow field').click();
  await expect(page.locator('#caption')).toContainText('one search back from the exits');
  expect(
    (await written(lab))
      .filter((text) => /\d/.test(text))
      .sort()
      .join(),
  ).toBe('1,2,3,4,5');
  expect(await lab.colourAt(1, 4)).toBe(await lab.colour('floor'));
  await lab.click(1, 2);
  await expect.poll(() => written(lab)).toContain('(1, 2) · 5 to an exit');
  await lab.draw(2, 2);
  await lab.click(1, 3);
  await expect.poll(() => written(lab)).toContain('7');
});

test('a race comes back whole from its frozen link, a file, a reload and undo', async ({
  lab,
  page,
}) => {
  const { link, digest, scores, project } = JSON.parse(
    readFileSync('tests/frozen/added/search.json', 'utf8'),
  );
  async function expectWhole() {
    await expect(lab.status).toHaveAttribute('data-digest', digest);
    for (const side of [0, 1]) await expect(score(lab, side)).toHaveText(scores[side]);
    await expect(page.locator('.sides [aria-pressed=true]')).toContainText('B');
    await expect(lab.button('Flow field')).toHaveAttribute('aria-pressed', 'true');
    expect(await lab.project()).toMatchObject(project);
  }
  await lab.open(link);
  await expectWhole();
  await lab.unfold();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await field(lab, 'Race two searches').uncheck();
  await expect(score(lab, 1).first()).toBeHidden();
  await lab.button('Undo').click();
  await expectWhole();
  await lab.reload();
  await expectWhole();
  await lab.openMap('89');
  const buffer = Buffer.from(JSON.stringify(project));
  await page.locator('input[type=file]').setInputFiles({ name: 'a.json', mimeType: '', buffer });
  await expectWhole();
});

test.describe('where motion is welcome', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('it opens playing, at a speed that ends within ten seconds', async ({ lab }) => {
    await lab.open();
    await lab.tab('Search');
    await expect(lab.button('Pause')).toBeVisible();
    await expect(lab.status).toContainText('Expanded');
    const steps = Number(await field(lab, 'Timeline').getAttribute('max'));
    const seconds = steps / Number(await field(lab, 'Speed').inputValue());
    expect(seconds).toBeGreaterThan(2);
    expect(seconds).toBeLessThan(10);
  });

  test('on the largest map a search and a flow field are spread over frames', async ({
    lab,
    page,
  }) => {
    const rows = Array(2048).fill('0'.repeat(2048));
    const link = searchLink(`8${rows.join('/').slice(1, -1)}9`, '--generation', 0);
    await lab.open(link);
    await field(lab, 'Algorithm').selectOption('Dijkstra');
    await field(lab, 'Speed').selectOption('Flat out');
    await lab.button('Play').click();
    await expect(lab.status).toContainText('Expanded');
    await lab.button('Pause').click();
    await expect(score(lab).last()).toHaveText('…');
    await lab.button('Flow field').click();
    await expect(page.locator('#caption')).toContainText('Working out');
    await lab.button('Flow field').click();
    await expect(page.locator('#caption')).toContainText('Dijkstra expands');
  });
});

/** Three rooms in a row, joined by one door and then by two, and a sealed cell. */
const ROOMS = [
  '8000010000010000010',
  '0000010000000000011',
  '0000010000010000011',
  '0000000000010000011',
  '0000010000010000011',
  '0000010000000000011',
  '0000010000000000911',
].join('/');

test('terrain analysis follows the map and the body, and is kept by a reload', async ({
  lab,
  page,
}) => {
  const [caption, legend] = [page.locator('#caption'), page.locator('#legend')];
  await lab.open(searchLink(ROOMS, '--generation', 0));
  await lab.button('Regions').click();
  await expect(caption).toHaveText(/^4 regions, and 3 choke points.* 1 is on every route/);
  await expect(legend).toContainText('Out of reach: 1 cell');
  await page.mouse.move(...(await lab.point(11, 5)));
  expect(await written(lab)).toContain('A choke point, 2 wide');
  await lab.unfold();
  await lab.set('Body size', 2);
  await expect(legend).toContainText('Too narrow for the body');
  await lab.draw(11, 1);
  await lab.reload();
  await expect(caption).toHaveText(/^4 regions, and 2 choke points.* 2 are on every route/);
});

test('a large map is analysed on a worker', async ({ lab, page }) => {
  const rows = Array(300).fill('0'.repeat(300));
  await lab.open(searchLink(`8${rows.join('/').slice(1, -1)}9`, '--generation', 0));
  await lab.button('Regions').click();
  await expect(page.locator('#caption')).toContainText('No choke points');
});

test('Routes rings the door that keeps its set short', async ({ lab, page }) => {
  await lab.openMap(ROOMS);
  await lab.tab('Routes');
  await lab.button('Play').click();
  await expect(lab.status).toContainText('must pass the ringed choke point');
  await expect(page.locator('#legend')).toContainText('Choke point that limits the routes');
  expect(String(await lab.download('CSV'))).toMatch(
    /^generation,routes,.*\n0,.*\n\d+,2,1\.\d+,.*\n$/s,
  );
});
