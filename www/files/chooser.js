/**
 * The dialog that asks what a file leaves open: the level, the walls, a missing file or the ends.
 * Each answer reads the file again, so the preview is exactly what will be opened.
 * @import { MapReader, Message } from '../wasm/files.js'
 */

import { withHandle } from '../core.js';
import { explain, t } from '../i18n.js';
import { drawThumbnail } from '../map/thumbnail.js';
import { button, fill, h } from '../ui/dom.js';
import { numberField, selectField } from '../ui/fields.js';
import { showError } from '../ui/notices.js';
import { openDialog } from '../ui/popups.js';
import { adopt } from './formats.js';
import { fileInput, load, supply } from './uploads.js';
import { wallControls } from './walls.js';

/**
 * @typedef {object} Source
 * @property {string} name
 * @property {MapReader} reader
 * @property {Float64Array} [problems] Of a scenario file: four coordinates and a length each.
 */

/** In CSS pixels. A narrower dialog scales the picture down. */
const PREVIEW = { width: 480, height: 220 };
const PROBLEM_NUMBERS = 5;
const MISSING = ['missing-file', 'missing-tileset'];
const QUESTIONS = [...MISSING, 'choose-layer', 'choose-values', 'all-walls'];

/** @param {unknown} error */
const codeOf = (error) => String(Object(error).code);

/**
 * Whether the user could answer an error here.
 * @param {unknown} error
 */
export const isQuestion = (error) => QUESTIONS.includes(codeOf(error));

/** @param {Message} note */
export const sentence = (note) => t('open.note', { note: explain(note) });

/**
 * @param {Source} source
 * @param {(name: string) => void} open Called with the reader's choices set, and a name that tells
 *   the chosen level from the others.
 */
export function askChoices({ name, reader, problems }, open) {
  const canvas = h('canvas', { role: 'img', 'aria-label': t('choose.preview') });
  const verdict = h('div', { class: 'verdict', 'aria-live': 'polite' });
  const walls = h('div', { class: 'stack' });
  const input = fileInput(add);
  const { levels } = reader.outline();
  let mapName = name;
  const dialog = openDialog({
    title: t('choose.title', { name }),
    body: [
      levels.length > 1 && levelField(levels),
      h('div', { class: 'sketch' }, canvas, verdict),
      walls,
      problems && scenarioField(problems),
      input,
    ],
    confirm: { label: t('choose.confirm'), run: () => open(mapName) },
  });
  dialog.classList.add('chooser');
  dialog.addEventListener('drop', ({ dataTransfer }) => add([...(dataTransfer?.files ?? [])]));
  restart();

  /** @param {string[]} names */
  function levelField(names) {
    /** @param {string} level */
    function choose(level) {
      reader.chooseLevel(level);
      mapName = `${name}: ${level}`;
    }
    choose(names[0]);
    /** @param {string} level */
    function onChange(level) {
      choose(level);
      restart();
    }
    const choices = names.map((level) => /** @type {[string, string]} */ ([level, level]));
    return selectField({ label: t('choose.level'), choices, onChange }).element;
  }

  /** @param {Float64Array} numbers */
  function scenarioField(numbers) {
    const max = numbers.length / PROBLEM_NUMBERS - 1;
    reader.chooseScenario(undefined);
    const suggested = attemptRead().notes.find(({ code }) => code === 'scenario-ends');
    /** @param {number} index */
    function onChange(index) {
      reader.chooseScenario(index);
      refresh();
    }
    return numberField({
      label: t('setting.scenario'),
      hint: t('choose.scenario-hint', { count: max + 1 }),
      min: 0,
      max,
      value: Number(valueIn(suggested, 'index') ?? 0),
      onChange,
    }).element;
  }

  /** @param {File[]} files */
  async function add(files) {
    supply(reader, (await load(files).catch(showError)) ?? []);
    restart();
  }

  /** Begins from what the core makes of the level unaided. */
  function restart() {
    reader.chooseWalls([], 'plain');
    const { error } = attemptRead();
    const { layers } = reader.outline();
    const unclear = codeOf(error) === 'choose-values' ? valueIn(error, 'layer') : undefined;
    const isPlain = !error || MISSING.includes(codeOf(error));
    fill(
      walls,
      ...(layers.length ? wallControls(reader, layers, { isPlain, unclear }, refresh) : []),
    );
    refresh();
  }

  /** @returns {{ notes: Message[], size?: { width: number, height: number }, error?: Message }} */
  function attemptRead() {
    try {
      return withHandle(adopt(reader.read()), (map) => {
        drawThumbnail(canvas, map, PREVIEW);
        return { notes: reader.notes(), size: { width: map.width, height: map.height } };
      });
    } catch (error) {
      return { notes: [], error: /** @type {Message} */ (error) };
    }
  }

  function refresh() {
    const { notes, size, error } = attemptRead();
    canvas.hidden = !size;
    dialog.querySelector('.buttons .primary')?.toggleAttribute('disabled', !size);
    if (size) {
      const lines = [t('choose.size', size), ...notes.map(sentence)];
      fill(verdict, ...lines.map((line) => h('p', { class: 'hint' }, line)));
    } else if (MISSING.includes(codeOf(error))) {
      const file = valueIn(error, 'file')?.split(/[\\/]/).pop() ?? '';
      const request = h('p', { role: 'alert' }, t(`choose.${codeOf(error)}`, { file }));
      fill(
        verdict,
        request,
        button(t('choose.add'), () => input.click(), { icon: 'open' }),
      );
    } else {
      fill(
        verdict,
        h('p', {}, codeOf(error) === 'choose-layer' ? t('choose.ask') : explain(error)),
      );
    }
  }
}

/**
 * @param {Message | undefined} message
 * @param {string} name
 */
const valueIn = (message, name) => message?.values?.find(([key]) => key === name)?.[1];
