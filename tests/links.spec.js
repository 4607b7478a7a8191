import { evopath, expect, linkTo, test } from './support/lab.js';

/** A map that no compression can shorten. */
function noise(side) {
  let state = 1;
  const digit = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state % 5 < 2 ? '1' : '0';
  };
  const rows = Array.from({ length: side }, () => Array.from({ length: side }, digit).join(''));
  return `8${rows.join('/').slice(1, -1)}9`;
}

const paste = (page, fragment) =>
  page.evaluate((fragment) => {
    location.hash = fragment;
  }, fragment);

test('a long link opens exactly, in a new tab and in the open one', async ({ lab, page }) => {
  const map = noise(200);
  await lab.openMap(map);
  expect(await lab.digits()).toBe(map);
  await lab.openMap('809');
  await paste(page, linkTo(map, '--seed', 1));
  await expect(page.getByLabel('Engine')).toHaveValue('niche');
  expect(await lab.digits()).toBe(map);
});

test('Share offers a file in place of a link that chat would cut', async ({ lab }) => {
  await lab.openMap(noise(200));
  await lab.share();
  const file = await lab.download('Save as a file');
  const saved = evopath(['convert', '-', '--to', 'digits'], file);
  expect(saved.replaceAll('\n', '/')).toBe(noise(200));
});

test('a cut-off, damaged or newer link says which, and leaves the map alone', async ({
  lab,
  page,
}) => {
  const link = linkTo(noise(40), '--seed', 1);
  const other = link[60] === 'A' ? 'B' : 'A';
  const faults = {
    'cut off': link.slice(0, -10),
    damaged: link.slice(0, 60) + other + link.slice(61),
    newer: link.replace('v1', 'v2'),
  };
  await lab.openMap('801/009');
  for (const [word, fragment] of Object.entries(faults)) {
    await paste(page, fragment);
    await expect(lab.alert).toContainText(word);
    expect(await lab.digits()).toBe('801/009');
  }
  await page.goto('about:blank');
  await lab.open(faults['cut off']);
  await expect(lab.alert).toContainText('cut off');
});

test('a link that another site has percent-encoded opens, embedded or not', async ({ lab }) => {
  const link = linkTo('80109', '--engine', 'paper', '--seed', 1, '--generation', 2);
  const encoded = link.replace('#', '%23').replace('.', '%2e');
  for (const query of ['?from=chat', '?embed']) {
    await lab.open(query + encoded);
    await expect(lab.status).toHaveAttribute('data-generation', '2');
    await expect(lab.button('Share')).toHaveCount(query === '?embed' ? 0 : 1);
  }
});

test('the address follows the state without filling the history', async ({ lab, page }) => {
  await lab.openMap('80000/11110/90000');
  const entries = await page.evaluate(() => history.length);
  for (let i = 0; i < 3; i++) await lab.button('Step').click();
  await expect(page).toHaveURL(await lab.share());
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await page.reload();
  await expect(lab.status).toHaveAttribute('data-generation', '3');
  await expect(lab.button('Play')).toBeVisible();
});

test('a long replay shows its progress and can be cancelled', async ({ lab, page }) => {
  await lab.openMap('80109', '--generation', 1_000_000, '--length', 1_000);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await lab.button('Cancel').click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  const link = await lab.share();
  const { digest } = JSON.parse(evopath(['solve', link, '--json']));
  await expect(lab.status).toHaveAttribute('data-digest', digest);
});

test('where copying is not allowed, the link is shown', async ({ lab, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await lab.openMap('809');
  await lab.button('Share').click();
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/#v1\./);
});

test('a browser without WebAssembly is told so', async ({ lab, page }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto('./');
  await expect(lab.alert).toContainText('needs WebAssembly');
});

test('an embedded page never touches the storage, and never draws', async ({ lab, page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, { get: () => console.error(`${name} was used`) });
    }
  });
  const link = linkTo('80000/00000/00009', '--seed', 1);
  await lab.open(`?embed${link}`);
  await lab.canvas.press('b');
  await lab.click(1, 1);
  await lab.drag([0, 0], [2, 0]);
  for (const key of ['Shift+ArrowDown', 'Enter']) await lab.canvas.press(key);
  const whole = page.getByRole('link', { name: 'Open in evopath' });
  await whole.focus();
  const digits = evopath(['convert', await whole.getAttribute('href'), '--to', 'digits']);
  expect(digits).toBe('80000\n00000\n00009');
  await lab.reload();
});

test("a cut-off embed shows the error, and not the visitor's own map", async ({ lab, page }) => {
  await lab.openMap('80000/00000/00009');
  await lab.draw(1, 1);
  await page.goto(`./?embed${linkTo('8009', '--seed', 1).slice(0, -10)}`);
  await expect(lab.alert).toContainText('cut off');
  await expect(lab.canvas).toBeHidden();
});
