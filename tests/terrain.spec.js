// Drawing terrain, and what the page says of a map that has it.

import { evopath, expect, test } from './support/lab.js';

const chooser = (page) => page.getByRole('button', { name: /^Wall or terrain/ });

test('terrain is drawn, given another cost, undone, spoken and kept', async ({ lab, page }) => {
  const legend = page.locator('#legend');
  await lab.openMap('80009/00000');
  await chooser(page).click();
  await lab.button('Mud').click();
  await lab.click(1, 0);
  await lab.click(2, 0);
  await expect(legend).toContainText('Mud, cost 4');

  await chooser(page).click();
  await lab.set('Mud cost', 6.5);
  await expect(legend).toContainText('Mud, cost 6.5');
  await page.keyboard.press('Escape');
  await lab.button('Undo').click();
  await lab.click(3, 0);
  await lab.button('Eraser').click();
  await lab.click(2, 0);
  const rows = [
    [0, 1, 0, 1, 0],
    [0, 0, 0, 0, 0],
  ];
  expect((await lab.project()).costs).toEqual({ table: [1, 4], rows });

  await lab.reload();
  await expect(legend).toContainText('Mud, cost 4');
  await lab.canvas.press('ArrowRight');
  await expect(page.getByText('1, 0: Mud, cost 4')).toBeAttached();
});

test('on the marsh, Evolve and Routes speak of cost', async ({ lab, page }) => {
  await lab.open();
  await lab.openExample('Marsh');
  await expect(page.locator('#legend')).toContainText('Road, cost 0.5');
  await lab.button('Play').click();
  await expect(lab.status).toContainText('the cheapest costs 24');
  await lab.tab('Routes');
  await expect(
    page.getByRole('columnheader', { name: 'Cost', includeHidden: true }),
  ).toBeAttached();
});

test('terrain that is drawn during a run replays from the link', async ({ lab, page }) => {
  const field = `8${Array(12).fill('0'.repeat(20)).join('/').slice(1, -1)}9`;
  await lab.openMap(field, '--fitness', '1/(100*distance+cost+1)');
  for (const tab of ['Evolve', 'Arena']) {
    await lab.tab(tab);
    await lab.button('Step').click();
    await chooser(page).click();
    await lab.button(tab === 'Evolve' ? 'Water' : 'Road').click();
    await lab.click(2, 1);
    await lab.button('Step').click();
    const link = await lab.share();
    const digest = await lab.status.getAttribute('data-digest');
    const command = tab === 'Evolve' ? 'solve' : 'arena';
    expect(JSON.parse(evopath([command, link, '--json'])).digest).toBe(digest);
    expect(evopath(['convert', link, '--to', 'project'])).toMatch(/"runs":\[\],"costs":\[\[22,1,/);
  }
});
