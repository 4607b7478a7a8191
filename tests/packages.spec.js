// The crate, the command and the npm package, installed outside the checkout as a user would.

import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createServer, preview } from 'vite';
import { evopath, expect, test } from './support/lab.js';
import { blocksOf, saveReadersFiles } from './support/manual.js';

test.describe.configure({ mode: 'default', timeout: 600_000 });

const TOWN = resolve('www/examples/town.txt');
let scratch;

test.beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), 'evopath-'));
});
test.afterAll(() => rmSync(scratch, { recursive: true }));

function run(cwd, program, ...args) {
  // A dev server sets NODE_ENV, which would make a later build one for development.
  const env = { ...process.env, NODE_ENV: undefined, CARGO_TARGET_DIR: join(scratch, 'target') };
  // What is installed here runs only briefly, so it is built for the quickest build.
  Object.assign(env, {
    CARGO_PROFILE_DEV_OPT_LEVEL: 0,
    CARGO_PROFILE_DEV_DEBUG: false,
    CARGO_INCREMENTAL: 0,
  });
  return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

function folder(name) {
  mkdirSync(join(scratch, name));
  return join(scratch, name);
}

/** A new Rust program whose `main` is the routes example. */
function rustGame(name, ...dependency) {
  const game = folder(name);
  run(game, 'cargo', 'init', '--vcs', 'none');
  run(game, 'cargo', 'add', 'evopath', ...dependency);
  cpSync('crate/examples/routes.rs', join(game, 'src/main.rs'));
  return game;
}

function installPackage(game, ...others) {
  const [{ filename }] = JSON.parse(run(game, 'npm', 'pack', '--json', resolve('npm')));
  writeFileSync(join(game, 'package.json'), '{ "type": "module" }');
  run(game, 'npm', 'install', '--no-audit', '--prefer-offline', `./${filename}`, ...others);
  return game;
}

/** Each piece of Rust in the manual, in a block of its own, after what they take as given. */
const manualInRust = () => `#![allow(unused)]
fn draw<A, B, C>(_: A, _: B, _: C) {}
fn main() -> Result<(), Box<dyn std::error::Error>> {
  let given: evopath::Grid = std::fs::read_to_string("level.txt")?.parse()?;
  let (seed, spawn, spawn_number, stick) = (1, 0, 0, [1.0, 0.0]);
  let (from, to) = (given.start(), given.exits()[0]);
  let costs = vec![2.0; (given.width() * given.height()) as usize];
  ${blocksOf('rust')
    .map(({ code }) => `{ let (level, grid) = (given.clone(), given.clone());\n${code}}`)
    .join('\n')}
  Ok(println!("all ran"))
}`;

test('the packaged crate runs its examples and the manual’s, with no wasm or command-line dependency', () => {
  run('.', 'cargo', 'package', '-p', 'evopath', '--allow-dirty', '--no-verify');
  const packed = join(scratch, 'target/package');
  const archive = readdirSync(packed).find((name) => name.endsWith('.crate'));
  run(scratch, 'tar', 'xzf', join(packed, archive));
  const crate = join(scratch, archive.replace('.crate', ''));
  expect(readdirSync(crate)).toEqual(expect.arrayContaining(['LICENSE', 'README.md']));

  const game = rustGame('from-package', '--path', crate);
  expect(run(game, 'cargo', 'run')).toMatch(/\d+ steps/);
  expect(run(game, 'cargo', 'tree')).not.toMatch(
    /wasm|js-sys|tsify|getrandom|clap|rayon|indicatif/,
  );
  for (const [example, sign] of [
    ['game_loop', /a route of \d+ steps/],
    ['guard', /Flee/],
    ['tower_defence', /[1-9]\d* were shot and [1-9]\d* got through/],
  ]) {
    cpSync(join(crate, `examples/${example}.rs`), join(game, 'src/main.rs'));
    expect(run(game, 'cargo', 'run')).toMatch(sign);
  }
  writeFileSync(join(saveReadersFiles(game), 'src/main.rs'), manualInRust());
  expect(run(game, 'cargo', 'run')).toContain('all ran');
});

test('the crate and the command install from a git URL', () => {
  const repository = folder('repository');
  const files = run('.', 'git', 'ls-files', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\n').filter(existsSync)) cpSync(file, join(repository, file));
  run(repository, 'git', 'init');
  run(repository, 'git', 'add', '.');
  run(
    repository,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.invalid',
    'commit',
    '-m',
    'All',
  );
  const url = pathToFileURL(repository).href;

  expect(run(rustGame('from-git', '--git', url), 'cargo', 'run')).toMatch(/\d+ steps/);
  run(scratch, 'cargo', 'install', '--git', url, 'evopath-cli', '--debug', '--root', scratch);
  const job = ['solve', TOWN, '--seed', '1', '--json'];
  expect(run(scratch, join(scratch, 'bin/evopath'), ...job).trim()).toBe(evopath(job));
});

test('the npm package has strict types, and in Node gives what the command gives', () => {
  const game = installPackage(folder('node-game'));
  cpSync('tests/support/package-user.ts', join(game, 'main.ts'));
  cpSync(TOWN, join(game, 'town.txt'));
  run(
    game,
    resolve('node_modules/.bin/tsc'),
    'main.ts',
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2022',
  );
  const result = JSON.parse(run(game, 'node', 'main.js'));

  const { routes, optimal } = JSON.parse(evopath(['routes', TOWN, '-k', 3, '--seed', 5, '--json']));
  const { path, digest } = JSON.parse(evopath(['solve', TOWN, '--seed', 5, '--json']));
  expect(result).toEqual({
    routes: routes.map(({ path }) => path),
    drawn: 3,
    shortest: optimal,
    cheapest: [optimal, optimal],
    path,
    digest,
    legend: [false, true],
    guard: 'attack',
    creep: 'arrived',
    refusals: [
      'not-loaded',
      'ragged-row',
      'out-of-range',
      'bad-settings',
      'bad-settings',
      'bad-settings',
      'marker-on-wall',
      'bad-settings',
    ],
  });
});

test('programs that use every export of the npm package print what they printed', () => {
  const game = installPackage(folder('frozen-program'));
  cpSync('tests/frozen/0.1.0/program.js', join(game, 'main.js'));
  expect(run(game, 'node', 'main.js')).toBe(
    readFileSync('tests/frozen/0.1.0/program.js.txt', 'utf8'),
  );
  cpSync('tests/frozen/added/program.js', join(game, 'main.js'));
  expect(run(game, 'node', 'main.js')).toBe('all held\n');
});

/** The example game in a folder of its own, with the package and Phaser installed. */
function exampleGame(name, ...packages) {
  const root = folder(name);
  for (const file of ['index.html', 'game.js', 'defence.js', 'public'])
    cpSync(`examples/game/${file}`, join(root, file), { recursive: true });
  const { phaser } = JSON.parse(readFileSync('examples/game/package.json', 'utf8')).dependencies;
  return installPackage(root, `phaser@${phaser}`, ...packages);
}

/** Opens the example game on a server, plays it, and closes that. */
async function expectToPlay(lab, server, play = () => {}) {
  const { page } = lab;
  async function click(x, y) {
    const { width } = await page.locator('canvas').boundingBox();
    const position = { x: ((x + 0.5) * width) / 28, y: ((y + 0.5) * width) / 28 };
    await page.locator('canvas').click({ position });
  }
  try {
    await page.goto(server.resolvedUrls.local[0]);
    await expect(lab.status).toHaveText('Lives 20 · Gold 50', { timeout: 60_000 });
    await click(9, 3);
    await expect(lab.status).toContainText('Gold 40');
    await play(click);
    await page.goto('about:blank');
  } finally {
    await server.close();
  }
}

test('the tower defence in Phaser plays, under Vite and once built', async ({ lab }) => {
  const root = exampleGame('vite-game');
  const config = { root, configFile: false, logLevel: 'error' };
  await expectToPlay(lab, await (await createServer(config)).listen(0));
  run(root, 'node', resolve('node_modules/vite/bin/vite.js'), 'build');
  expect(readdirSync(join(root, 'dist/assets')).map(extname).sort()).toEqual(['.js', '.wasm']);
  await expectToPlay(lab, await preview({ ...config, preview: { port: 0 } }), async (click) => {
    // These are the other cells by which creeps can leave the north gate's room.
    await click(9, 4);
    await click(7, 6);
    await click(8, 6);
    await expect(lab.status).toContainText('That would close the way.');
    await lab.button('Again').click();
    await expect(lab.status).toHaveText('Lives 20 · Gold 50');
    await expect(lab.status).toContainText(/Lives 1\d/, { timeout: 90_000 });
  });
});

// These two move the package's scripts away from its other files.
for (const version of [6, 7]) {
  test(`the game plays under the dev server of Vite ${version}, with no configuration`, async ({
    lab,
  }) => {
    const root = exampleGame(`vite-${version}-game`, `vite@${version}`);
    const vite = await import(pathToFileURL(join(root, 'node_modules/vite/dist/node/index.js')));
    await expectToPlay(lab, await (await vite.createServer({ root, logLevel: 'error' })).listen(0));
  });
}
