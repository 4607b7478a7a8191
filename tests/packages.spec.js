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
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, createServer, preview } from 'vite';
import { evopath, expect, test } from './support/lab.js';

test.describe.configure({ mode: 'default', timeout: 600_000 });

const TOWN = resolve('www/examples/town.txt');
let scratch;

test.beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), 'evopath-'));
});
test.afterAll(() => rmSync(scratch, { recursive: true }));

function run(cwd, program, ...args) {
  const env = { ...process.env, CARGO_TARGET_DIR: join(scratch, 'target') };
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

function installPackage(game) {
  const [{ filename }] = JSON.parse(run(game, 'npm', 'pack', '--json', resolve('npm')));
  writeFileSync(join(game, 'package.json'), '{ "type": "module" }');
  run(game, 'npm', 'install', '--no-audit', `./${filename}`);
  return game;
}

test('the packaged crate runs its examples, with no wasm or command-line dependency', () => {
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
  ]) {
    cpSync(join(crate, `examples/${example}.rs`), join(game, 'src/main.rs'));
    expect(run(game, 'cargo', 'run')).toMatch(sign);
  }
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
    path,
    digest,
    guard: 'attack',
    refusals: [
      'await init() first',
      'ragged-row',
      'out-of-range',
      'bad-settings',
      'finite',
      'whole number',
      'marker-on-wall',
    ].map((word) => expect.stringContaining(word)),
  });
});

test('a program that uses every export of the npm package prints what it printed', () => {
  const game = installPackage(folder('frozen-program'));
  cpSync('tests/frozen/0.1.0/program.js', join(game, 'main.js'));
  expect(run(game, 'node', 'main.js')).toBe(
    readFileSync('tests/frozen/0.1.0/program.js.txt', 'utf8'),
  );
});

test('the game that uses only the package plays, under Vite and once built', async ({
  lab,
  page,
}) => {
  const root = folder('vite-game');
  for (const file of ['index.html', 'game.js', 'level.txt'])
    cpSync(`examples/game/${file}`, join(root, file));
  installPackage(root);
  const config = { root, configFile: false, logLevel: 'error', build: { target: 'es2022' } };
  await build(config);
  for (const start of [
    async () => (await createServer(config)).listen(0),
    () => preview({ ...config, preview: { port: 0 } }),
  ]) {
    const server = await start();
    try {
      await page.goto(server.resolvedUrls.local[0]);
      await expect(lab.status).toHaveText('Health 100');
      const picture = () =>
        page
          .locator('canvas')
          .evaluate((canvas) => canvas.getContext('2d').getImageData(48, 48, 1, 1).data.join());
      const withPlayer = await picture();
      await page.keyboard.down('ArrowRight');
      await expect.poll(picture).not.toBe(withPlayer);
      await page.keyboard.up('ArrowRight');
      await lab.button('Again').click();
      await expect.poll(picture).toBe(withPlayer);
    } finally {
      await server.close();
    }
  }
});
