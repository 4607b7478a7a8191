// Random edits, undos, changes of view and reloads in two tabs, checked against a model of the rule
// that nothing which a user made is lost.

import { evopath, expect, test } from './support/lab.js';
import { storedLinks } from './support/stored-maps.js';

const [WIDTH, HEIGHT] = [7, 4];
const STEPS = 30;
/** With this one, a tab that is behind looks, reloads and draws, and each kind of step is undone. */
const SEED = 342;

/** Whole numbers below a bound, from a seed. */
function dice(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
}

/** What a user has made, out of a project file. */
const madeIn = ({ walls, sections }) => ({
  walls: walls.join(''),
  population: sections.run.settings.population,
  guards: (sections.arena?.events ?? []).filter(([, event]) => event.add).length,
});
const read = new Map();
function madeInLink(link) {
  if (!read.has(link)) read.set(link, evopath(['convert', `#${link}`, '--to', 'project']));
  return madeIn(JSON.parse(read.get(link)));
}
const asSet = (states) => [...new Set(states.map((state) => JSON.stringify(state)))].sort();

/**
 * Each thing that a tab makes is a new version of the one that it had. A version is kept until a
 * tab that has it goes on from it, and a reload catches up with such later versions.
 */
class ModelTab {
  undos = [];

  constructor(lab, kept, state, version) {
    Object.assign(this, { lab, kept, state, level: { version } });
  }

  make(change) {
    this.undos.push({ state: this.state, level: this.level });
    this.state = { ...this.state, ...change };
    if (change.walls || this.level.version) this.keep();
  }

  clear() {
    this.undos.push({ state: this.state, level: this.level });
    this.state = { ...this.state, walls: '0'.repeat(WIDTH * HEIGHT) };
    this.level = {};
  }

  undo() {
    const { level } = this;
    Object.assign(this, this.undos.pop());
    if (this.level === level && level.version) this.keep();
  }

  reload() {
    this.undos = [];
    while (this.level.version?.next) this.level.version = this.level.version.next;
    this.state = this.level.version?.state ?? this.state;
  }

  keep() {
    const version = { state: this.state };
    if (this.kept.delete(this.level.version)) this.level.version.next = version;
    this.kept.add(version);
    this.level.version = version;
  }
}

/** Each does a thing to the page and to the model, or gives false if it cannot be done now. */
const MOVES = {
  async draw(tab, roll) {
    // The ends are in the top row. An NPC would take the click, so this is not done in the Arena.
    const [x, y] = [roll(WIDTH), 1 + roll(HEIGHT - 1)];
    await tab.lab.tab('Evolve');
    await tab.lab.draw(x, y);
    const cells = [...tab.state.walls];
    cells[y * WIDTH + x] ^= 1;
    tab.make({ walls: cells.join('') });
  },
  async setting(tab, roll) {
    const population = tab.state.population + 1 + roll(9);
    await tab.lab.tab('Evolve');
    await tab.lab.set('Population', population);
    tab.make({ population });
  },
  async cast(tab) {
    await tab.lab.tab('Arena');
    await tab.lab.button('NPCs').click();
    await tab.lab.button('Add a guard').click();
    tab.make({ guards: tab.state.guards + 1 });
  },
  async clear(tab) {
    if (!tab.state.walls.includes('1')) return false;
    await tab.lab.tab('Evolve');
    await tab.lab.mapMenu('Clear the walls');
    tab.clear();
  },
  async undo(tab) {
    if (!tab.undos.length) return false;
    await tab.lab.button('Undo').first().click();
    tab.undo();
  },
  async look(tab, roll) {
    await tab.lab.tab(['Evolve', 'Routes', 'Arena'][roll(3)]);
    await tab.lab.button('Step').click();
  },
  async reload(tab) {
    await tab.lab.reload();
    tab.reload();
  },
};
const CHANCES = 'draw draw draw setting cast clear undo undo undo look look reload reload'.split(
  ' ',
);

test('nothing that is made in two tabs is lost', async ({ lab, other }) => {
  test.setTimeout(600_000);
  const roll = dice(SEED);
  await lab.openMap('8000009/0000000/0000000/0000000', '--population', 20);
  await lab.draw(3, 1);
  const first = { state: madeIn(await lab.project()) };
  const kept = new Set([first]);
  await other.open();
  const tabs = [lab, other].map((it) => new ModelTab(it, kept, first.state, first));

  const story = [];
  while (story.length < STEPS) {
    const [which, move] = [roll(2), CHANCES[roll(CHANCES.length)]];
    const tab = tabs[which];
    await tab.lab.page.bringToFront();
    if ((await MOVES[move](tab, roll)) === false) continue;
    story.push(`${move} in ${which}`);
    // Through the other tab's eyes, so that it has heard of the change before its own turn.
    const stored = async () => asSet((await storedLinks(tabs[1 - which].lab)).map(madeInLink));
    await expect.poll(stored, story.join()).toEqual(asSet([...kept].map(({ state }) => state)));
    expect(madeIn(await tab.lab.project()), story.join()).toEqual(tab.state);
  }
});
