// The fields that every view's form is made of.

import { expect, test } from './support/lab.js';

test('arrows move a rate by a small step, and any rate in range can be typed', async ({ lab }) => {
  await lab.openMap('80009');
  const mutation = lab.page.getByLabel('Mutation', { exact: true });
  await mutation.press('ArrowUp');
  await expect(mutation).toHaveValue('0.06');

  const { width, height } = await mutation.boundingBox();
  await mutation.click({ position: { x: width - 16, y: height / 2 + 4 } });
  await expect(mutation).toHaveValue('0.05');

  await mutation.fill('0.12345');
  await mutation.press('Enter');
  await expect(mutation).toHaveValue('0.12345');
  expect(await mutation.evaluate((input) => input.validity.valid)).toBe(true);

  await mutation.fill('0.0004');
  await mutation.press('ArrowUp');
  await expect(mutation).toHaveValue('0.0005');
  await expect(lab.alert).toHaveCount(0);
});

test('a refused number is put back, and its error stays until one is accepted', async ({ lab }) => {
  await lab.openMap('80009');
  const mutation = lab.page.getByLabel('Mutation', { exact: true });
  for (const key of ['Enter', 'Tab']) {
    await mutation.fill('7');
    await mutation.press(key);
    await expect(mutation).toHaveValue('0.05');
    await mutation.blur();
    await expect(lab.alert).toHaveText('Mutation must be a number from 0 to 1.');
  }
  await mutation.press('ArrowUp');
  await expect(lab.alert).toHaveCount(0);
});
