// Writes the built WebAssembly as a script, for src/read-embedded.js.

import { readFileSync, writeFileSync } from 'node:fs';

const file = (name) => new URL(`wasm/${name}`, import.meta.url);
const base64 = readFileSync(file('evopath_bg.wasm'), 'base64');
writeFileSync(file('embedded.js'), `export default '${base64}';\n`);
writeFileSync(file('embedded.d.ts'), 'declare const base64: string;\nexport default base64;\n');
