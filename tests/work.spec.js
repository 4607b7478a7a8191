// Whatever a user made is one undo away, survives a reload, and is never overwritten or evicted
// without a word.

import { expect, linkTo, test } from './support/lab.js';
import { listStoredMaps, openStoredMap, storedLinks } from './support/stored-maps.js';

const EMPTY = '80000/00000/00009';
const DRAWN = '80000/00100/00009';

/** What version 0.1.0 stores for a map. */
const oldEntry = (id, digits, saved) => ({
  id,
  name: id,
  size: [digits.split('/')[0].length, digits.split('/').length],
  saved,
  link: linkTo(digits, '--seed', 1).slice(1),
});
const setOldList = (lab, entries) =>
  lab.page.evaluate((text) => localStorage.setItem('evopath.maps', text), JSON.stringify(entries));

/** One tab hears of another's writing a moment later. */
const agree = async (writer, reader) =>
  expect
    .poll(async () => (await storedLinks(reader)).sort())
    .toEqual((await storedLinks(writer)).sort());

test("work comes back in a new tab, and survives drawing on someone's link", async ({
  lab,
  page,
}) => {
  await lab.openMap(EMPTY);
  await lab.draw(2, 1);
  await page.goto('about:blank');
  await lab.open();
  expect(await lab.digits()).toBe('80000/00100/00009');

  await page.goto('about:blank');
  await lab.open(linkTo('8009', '--seed', 1));
  await lab.draw(1, 0);
  expect(await lab.digits()).toBe('8109');
  await lab.button('Examples').click();
  await lab.button('Untitled map').filter({ hasText: '5 × 3' }).click();
  expect(await lab.digits()).toBe('80000/00100/00009');
});

const BROKEN_STORAGE = {
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  },
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('blocked', 'SecurityError');
      },
    }),
};

for (const [fault, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${fault} the page says so, and a reload still keeps the drawing`, async ({
    lab,
    page,
  }) => {
    await page.addInitScript(breakStorage);
    await lab.openMap(EMPTY);
    await lab.draw(2, 1);
    await expect(page.getByText('storage is full or blocked')).toBeVisible();
    await page.reload();
    expect(await lab.digits()).toBe('80000/00100/00009');
  });
}

test('a full storage drops no map, and deleting one makes room', async ({ lab, page }) => {
  // Much larger than the one that is to take its place.
  await lab.open();
  await lab.mapMenu('Generate a map');
  await lab.button('Generate').click();
  await page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(++key, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await lab.openMap('8009');
  await lab.draw(1, 0);
  await expect(page.getByText('storage is full')).toBeVisible();
  await lab.button('See your maps').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/Rooms/]);
  await lab.button('Delete').click();
  await expect(page.getByText('storage is full')).toHaveCount(0);
  await page.goto('about:blank');
  await lab.open();
  expect(await lab.digits()).toBe('8109');
});

test('a tab that only steps never writes over what another has drawn', async ({ lab, other }) => {
  await lab.openMap(EMPTY);
  await lab.draw(2, 1);
  await other.open();
  await lab.draw(1, 1);
  await agree(lab, other);
  await other.button('Step').click();
  await expect(other.page).toHaveURL(await other.share());
  await other.reload();
  await lab.reload();
  for (const tab of [lab, other]) expect(await tab.digits()).toBe('80000/01100/00009');
  await expect(await listStoredMaps(lab)).toHaveCount(1);
});

test('when two tabs draw on one map, both drawings are kept, and the page says so', async ({
  lab,
  other,
}) => {
  await lab.openMap(EMPTY);
  await lab.draw(2, 1);
  await other.open();
  await lab.draw(1, 1);
  await agree(lab, other);
  await other.draw(3, 1);
  await expect(other.page.getByText('also changed in another tab')).toBeVisible();
  await agree(other, lab);
  await lab.reload();
  expect(await lab.digits()).toBe('80000/01100/00009');
  await openStoredMap(lab, 'Untitled map (copy)');
  expect(await lab.digits()).toBe('80000/00110/00009');
});

test('clearing, generating and a new map leave the earlier levels kept', async ({ lab, page }) => {
  await page.addInitScript(() => {
    StorageManager.prototype.persist = async () => {
      window.askedToPersist = true;
    };
  });
  await lab.openMap(EMPTY);
  await lab.draw(2, 1);
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
  await lab.mapMenu('Clear the walls');
  await lab.draw(1, 0);
  await lab.mapMenu('New map');
  expect(await lab.digits()).not.toContain('1');
  await lab.draw(5, 5);
  await lab.mapMenu('Generate a map');
  await lab.button('Generate').click();
  const rows = await listStoredMaps(lab);
  await expect(rows).toHaveText([/Rooms/, /25 × 15/, /5 × 3/, /5 × 3/]);
  await expect(page.getByRole('dialog')).toContainText('Safari deletes them after 7 days');
  await rows.last().getByRole('button').first().click();
  expect(await lab.digits()).toBe(DRAWN);
});

test('a map in the list has a picture, and can be renamed, deleted and brought back', async ({
  lab,
  page,
}) => {
  await lab.openMap(EMPTY);
  await lab.draw(2, 1);
  const row = await listStoredMaps(lab);
  const middle = (canvas) => {
    const { data } = canvas
      .getContext('2d')
      .getImageData(canvas.width / 2, canvas.height / 2, 1, 1);
    return `#${[...data.slice(0, 3)].map((part) => part.toString(16).padStart(2, '0')).join('')}`;
  };
  await expect.poll(() => row.locator('canvas').evaluate(middle)).toBe(await lab.colour('wall'));
  await lab.button('Rename').click();
  await page.keyboard.type('<b>Keep</b>');
  await page.keyboard.press('Enter');
  await lab.button('Delete').dblclick();
  expect(await storedLinks(lab)).toEqual([]);
  await row.getByRole('button', { name: 'Undo' }).click();
  await lab.button('Close').click();
  await lab.draw(1, 1);
  await lab.reload();
  await expect(await listStoredMaps(lab)).toHaveText([/<b>Keep<\/b>/]);
  await lab.button('Delete').click();
  await lab.reload();
  expect(await storedLinks(lab)).toEqual([]);
});

test('the earlier page, open in another tab, can neither overwrite nor evict a map', async ({
  lab,
}) => {
  const twenty = Array.from({ length: 20 }, (_, i) => ({
    ...oldEntry('old', '809', i),
    id: `${i}`,
  }));
  await lab.open();
  await setOldList(lab, [oldEntry('level', EMPTY, 100)]);
  await openStoredMap(lab, 'level');
  await lab.draw(2, 1);
  await setOldList(lab, [oldEntry('level', '81000/00000/00009', 200)]);
  await expect(await listStoredMaps(lab)).toHaveText([/level/, /level/]);
  await setOldList(lab, twenty);
  await lab.reload();
  expect(await lab.digits()).toBe(DRAWN);
  const rows = await listStoredMaps(lab);
  await expect(rows).toHaveCount(22);
  await rows.last().getByRole('button', { name: 'Delete' }).click();
  await rows.nth(1).getByRole('button').first().click();
  expect(await lab.digits()).toBe('81000/00000/00009');
  await expect(await listStoredMaps(lab)).toHaveCount(21);
});

test('a reload in play keeps the sections of every view, also on an example', async ({ lab }) => {
  await lab.open();
  await lab.tab('Arena');
  await lab.button('NPCs').click();
  await lab.button('Add a guard').click();
  await lab.tab('Evolve');
  const { arena } = (await lab.project()).sections;
  await lab.button('Set up').click();
  await lab.button('Play').click();
  await lab.set('Population', 33);
  await lab.reload();
  expect((await lab.project()).sections).toMatchObject({
    arena,
    run: { settings: { population: 33 } },
  });
});

test('a slow reload keeps what was written while it was under way', async ({ lab, page }) => {
  await lab.openMap(EMPTY);
  await lab.set('Population', 33);
  await expect(page).toHaveURL(await lab.share());
  // The server answers only once the page that is going has written its address.
  const written = page.waitForEvent('framenavigated');
  await page.route(
    (url) => url.pathname.endsWith('/'),
    (route) => written.then(() => route.continue()),
  );
  const loaded = page.waitForEvent('load');
  await page.evaluate(() => {
    document.getElementById('tab-routes').click();
    location.reload();
  });
  await loaded;
  await expect(page.getByRole('tab', { name: 'Routes', selected: true })).toBeVisible();
  expect((await lab.project()).sections.run.settings.population).toBe(33);
});

test('Back returns from a link to the opening run, with a setting changed in play', async ({
  lab,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await lab.open();
  const opening = await lab.digits();
  await lab.button('Set up').click();
  await lab.set('Population', 33);
  await lab.openMap('8009');
  expect(await lab.digits()).toBe('8009');
  await page.goBack();
  await expect(page.getByLabel('Population', { exact: true })).toHaveValue('33');
  expect(await lab.digits()).toBe(opening);
  await page.goForward();
  await expect.poll(() => lab.digits()).toBe('8009');
});

test('an example and a file each make an entry in the history', async ({ lab, page }) => {
  await lab.openMap(EMPTY, '--generation', 2);
  await lab.openExample('Trap');
  const trap = await lab.digits();
  const file = { name: 'tiny.txt', mimeType: 'text/plain', buffer: Buffer.from('809\n000') };
  await page.locator('input[type=file]').setInputFiles(file);
  for (const digits of ['809/000', trap]) {
    await expect.poll(() => lab.digits()).toBe(digits);
    await page.goBack();
  }
  await expect(lab.status).toHaveAttribute('data-generation', '2');
  expect(await lab.digits()).toBe(EMPTY);
});
