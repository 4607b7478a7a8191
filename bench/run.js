// Runs the benchmarks and prints them as Markdown: `./build.sh bench [ROW…]`.
//
// A row is a module in rows/, whose default export takes a `Bench` and returns its tables.

import { readdirSync } from 'node:fs';
import { Bench } from './harness/bench.js';
import { markdown } from './harness/tables.js';

const known = readdirSync(new URL('rows', import.meta.url)).map((file) => file.replace('.js', ''));
const asked = process.argv.slice(2);
const unknown = asked.filter((row) => !known.includes(row));
if (unknown.length > 0) {
  console.error(`unknown row ${unknown.join(', ')}; the rows are ${known.join(', ')}`);
  process.exit(2);
}

const bench = new Bench();
try {
  for (const row of asked.length > 0 ? asked : known) {
    console.error(`measuring ${row}…`);
    try {
      const { default: measure } = await import(`./rows/${row}.js`);
      for (const table of await measure(bench)) console.log(markdown(table));
    } catch (error) {
      console.error(`${row} failed:`, error);
      process.exitCode = 1;
    }
  }
  console.log(bench.describeMachine());
} finally {
  await bench.close();
}
