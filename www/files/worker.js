/**
 * Reads files off the page's thread. Its first message is the compiled importers and the files; each
 * later one is a `Choice`, which it answers with a `Reading`.
 * @import { Choice, Reading, Upload } from './source.js'
 * @import { Message } from '../wasm/files.js'
 */

import * as formats from '../wasm/files.js';

const PROBLEM_NUMBERS = 5;

/** @param {MessageEvent<{ module: WebAssembly.Module, uploads: Upload[] }>} event */
self.onmessage = ({ data: { module, uploads } }) => {
  formats.initSync({ module });
  const roles = uploads.map(({ bytes }) => formats.fileRole(bytes));
  const scenarios = uploads[roles.indexOf('scenarios')]?.bytes;
  /** @type {{ reader: formats.MapReader, file?: number, level?: string } | undefined} */
  let open;

  /** @param {Choice} choice */
  function readerFor({ file, map, level }) {
    if (!open || open.file !== file) {
      open?.reader.free();
      const known = map && formats.unpackMap(map);
      const reader = known
        ? formats.MapReader.ofMap(known)
        : new formats.MapReader(uploads[file ?? 0].bytes);
      uploads.forEach(({ name, bytes }, at) => {
        if (at !== file && roles[at] !== 'other') reader.supply(name, bytes);
      });
      if (scenarios) reader.supplyScenarios(scenarios);
      open = { reader, file };
    }
    // Choosing a level has the file parsed again.
    if (open.level !== level) open.reader.chooseLevel(level);
    open.level = level;
    return open.reader;
  }

  /**
   * @param {Choice} choice
   * @param {Reading} reading Filled in as far as it gets.
   */
  function read(choice, reading) {
    const isNew = open?.file !== choice.file && choice.file !== undefined;
    reading.project = isNew ? formats.projectText(uploads[choice.file ?? 0].bytes) : undefined;
    if (reading.project) return;
    const reader = readerFor(choice);
    if (scenarios) reading.problems = formats.readScenarios(scenarios).length / PROBLEM_NUMBERS;
    reader.chooseLegend(Object.entries(choice.legend).map(([what, role]) => `${what}=${role}`));
    reader.chooseScenario(choice.scenario);
    reading.contents = reader.contents();
    const map = reader.read();
    reading.map = formats.packMap(map);
    reading.notes = reader.notes();
    reading.isHardlyAMap = reader.isHardlyAMap(map);
    map.free();
  }

  /** @param {MessageEvent<Choice>} event */
  self.onmessage = ({ data: choice }) => {
    /** @type {Reading} */
    const reading = { notes: [] };
    try {
      read(choice, reading);
    } catch (error) {
      // An error that crosses as an error would lose its code.
      reading.error = { .../** @type {Message} */ (error), message: Object(error).message };
    }
    self.postMessage(reading);
  };
  self.postMessage(roles);
};
