// The lessons under Examples, against the links and the answers in docs/lessons.md.

import { readFileSync } from 'node:fs';
import { evopath, expect, test } from './support/lab.js';

const text = readFileSync('docs/lessons.md', 'utf8');
const lessons = text.split(/^## /m).filter((section) => /^\d/.test(section));
const projectOf = (link) => JSON.parse(evopath(['convert', link, '--to', 'project']));

test('each lesson opens with a question and a thing to try, as its link does', async ({
  lab,
  page,
}) => {
  expect(lessons).toHaveLength(6);
  await lab.open();
  for (const [at, lesson] of lessons.entries()) {
    await lab.openExample(lesson.split('\n')[0].replace("'", '’'));
    await expect(page.locator('#caption')).toContainText('?');
    await expect(page.locator('.lesson-card')).toBeVisible();
    const link = text.match(new RegExp(`^\\[${at + 1}\\]: (.*)`, 'm'))[1];
    expect(projectOf(await lab.share())).toEqual(projectOf(link));
  }
});

test('the answers are what their commands measure', () => {
  for (const lesson of lessons) {
    const words = lesson.match(/^lesson ([^`]*)/m)[1].match(/'[^']*'|[^\s\\]+/g);
    const [map, ...flags] = words.map((word) => word.replaceAll("'", ''));
    const usual = ['--seed', 1, '--runs', 100, '--generations', 300];
    const report = evopath(['tune', `www/examples/${map}.txt`, ...usual, ...flags]);
    const measured = [...report.matchAll(/^(.+?) +100 +(\d+)\.0% .*?%.*?% +(\S+) /gm)].map(
      ([, name, arrive, mean]) => `| ${name} | ${arrive} | ${mean.replace('>=', '≥ ')} |`,
    );
    expect(measured).toEqual(lesson.match(/^\|.*/gm).slice(2));
  }
});
