/**
 * The legend's dialog, which asks all that a file leaves open, in one way for every format: which
 * file and level, and what each thing in it is. Each answer reads the file again, so the preview is
 * exactly what will be opened.
 * @import { Message } from '../wasm/files.js'
 * @import { Choice, Reading, Source } from './source.js'
 */

import { withHandle } from '../core.js';
import { explain, t } from '../i18n.js';
import { drawThumbnail } from '../map/thumbnail.js';
import { button, fill, h } from '../ui/dom.js';
import { numberField, selectField } from '../ui/fields.js';
import { showError } from '../ui/notices.js';
import { openDialog } from '../ui/popups.js';
import { unpackMap } from '../wasm/evopath.js';
import { recallLegend } from './legends.js';
import { RoleList } from './roles.js';
import { droppedFiles, fileInput } from './uploads.js';

/** In CSS pixels. A narrower dialog scales the picture down. */
const PREVIEW = { width: 420, height: 280 };

/** @param {Message | undefined} error */
const isMissing = (error) => ['missing-file', 'missing-tileset'].includes(error?.code ?? '');

/**
 * Whether the user could mend an error here.
 * @param {Reading} reading
 */
export const isQuestion = ({ error, contents }) => Boolean(contents?.ask) || isMissing(error);

/** @param {Message} note */
export const sentence = (note) => t('open.note', { note: explain(note) });

/**
 * @param {Source} source It must be awake, and is put to rest when the dialog closes.
 * @param {Choice} first
 * @param {number[]} files The places of those that may be the map.
 * @param {(choice: Choice, reading: Reading) => void} open
 */
export function askChoice(source, first, files, open) {
  let choice = structuredClone(first);
  /** @type {Reading} */
  let reading = { notes: [] };
  /** The latest read that was asked for, until it has been shown. */
  let pending = /** @type {Promise<void> | undefined} */ (undefined);
  const canvas = h('canvas', { role: 'img', 'aria-label': t('choose.preview'), hidden: true });
  const verdict = h('div', { class: 'verdict', 'aria-live': 'polite' });
  /** Why the file does not read unaided, while there is a preview all the same. */
  const reason = h('div', { class: 'reason' });
  const fields = h('div', { class: 'stack' });
  /** What the user has said, as against what we guess. */
  const said = { ...first.legend };
  const roles = new RoleList((what, role) => {
    said[what] = role;
    change({ legend: { ...choice.legend, [what]: role } });
  });
  const input = fileInput(add);
  const { name } = source.uploads[first.file ?? 0];
  const dialog = openDialog({
    title: files.length > 1 ? t('choose.title-several') : t('choose.title', { name }),
    body: [
      h('div', { class: 'sketch' }, canvas, verdict),
      h(
        'div',
        { class: 'questions stack' },
        files.length > 1 && fileField(),
        fields,
        reason,
        roles.element,
      ),
      input,
    ],
    confirm: { label: t('choose.confirm'), run: confirm },
  });
  dialog.classList.add('chooser');
  dialog.addEventListener('drop', (event) => droppedFiles(event).then(add, showError));
  dialog.addEventListener('close', () => source.rest());
  const confirmation = /** @type {HTMLButtonElement} */ (dialog.querySelector('.buttons .primary'));
  confirmation.disabled = true;
  begin({});

  /** A field that is left by the press of the button has yet to be read with. */
  function confirm() {
    if (!pending) return open(choice, reading);
    pending.then(() => confirmation.click());
    return false;
  }

  /** @param {Partial<Choice>} part */
  function change(part) {
    choice = { ...choice, ...part };
    showWhenRead(source.read(choice));
  }

  /**
   * Takes up another file or level, from what was said of one like it and from our guesses.
   * @param {Partial<Choice>} part
   */
  function begin(part) {
    choice = { ...choice, ...part, legend: {} };
    showWhenRead(source.read(choice).then(withLegend), true);
  }

  /** @param {Reading} unaided */
  function withLegend({ error, contents }) {
    const { entries = [], ask = false } = contents ?? {};
    const guesses = entries.filter(({ guessed }) => guessed).map(({ what, role }) => [what, role]);
    const own = Object.entries(said).filter(([what]) => entries.some((it) => it.what === what));
    const known = own.length ? Object.fromEntries(own) : recallLegend(entries, ask)?.legend;
    choice.legend = { ...Object.fromEntries(guesses), ...known };
    const isGuessing = guesses.length > 0 && (!known || isMissing(error));
    fill(reason, ...(error && isGuessing ? complaint(error) : []));
    return source.read(choice);
  }

  /** @param {Message} error */
  function complaint(error) {
    const adding = isMissing(error) && addButton();
    return [h('p', { role: 'alert' }, inOurTerms(error)), adding];
  }

  function addButton() {
    return button(t('choose.add'), () => input.click(), { icon: 'open' });
  }

  /**
   * @param {Promise<Reading>} answer
   * @param {boolean} [isAnother] Whether it is of another file or level.
   */
  function showWhenRead(answer, isAnother = false) {
    const mine = answer.then((next) => {
      reading = next;
      if (isAnother) layFields();
      if (pending !== mine) return;
      pending = undefined;
      refresh();
    }, showError);
    pending = mine;
  }

  /** @param {File[]} more */
  function add(more) {
    source.add(more).then(() => begin({}), showError);
  }

  function fileField() {
    return selectField({
      label: t('choose.file'),
      choices: files.map((at) => [String(at), source.uploads[at].name]),
      value: String(choice.file),
      onChange: (at) => begin({ file: Number(at), level: undefined, scenario: undefined }),
    }).element;
  }

  function layFields() {
    const { contents: { levels = [] } = {}, problems, notes } = reading;
    // The list stays while its level cannot be read, and while it has the focus.
    if (choice.level !== undefined) return;
    const level =
      levels.length > 1 &&
      selectField({
        label: t('choose.level'),
        choices: levels.map((level) => [level, level]),
        onChange: (level) => begin({ level }),
      });
    const suggested = notes.find(({ code }) => code === 'scenario-ends');
    const scenario =
      problems !== undefined &&
      numberField({
        label: t('setting.scenario'),
        hint: t('choose.scenario-hint', { count: problems }),
        min: 0,
        max: problems - 1,
        value: choice.scenario ?? Number(valueIn(suggested, 'index') ?? 0),
        onChange: (scenario) => change({ scenario }),
      });
    fill(fields, ...[level, scenario].flatMap((field) => (field ? field.element : [])));
  }

  function refresh() {
    const { map, project, error, notes, contents } = reading;
    roles.show(contents?.entries ?? []);
    canvas.hidden = !map;
    confirmation.disabled = !map && !project;
    if (!map) {
      if (error?.code?.startsWith('choose-') || isMissing(error)) fill(reason);
      return fill(verdict, ...(error ? complaint(error) : [h('p', {}, t('choose.project'))]));
    }
    const adding = !reason.firstChild && notes.some((note) => valueIn(note, 'file')) && addButton();
    const size = withHandle(unpackMap(map), (map) => {
      drawThumbnail(canvas, map, PREVIEW);
      return t('choose.size', { width: map.width, height: map.height });
    });
    fill(
      verdict,
      ...[size, ...notes.map(sentence)].map((line) => h('p', { class: 'hint' }, line)),
      adding,
    );
  }
}

/**
 * An error in the dialog's terms, where the core would name a flag.
 * @param {Message} error
 */
function inOurTerms(error) {
  const { code = '', line = 1, column = 1 } = error;
  const file = valueIn(error, 'file')?.split(/[\\/]/).pop() ?? '';
  if (isMissing(error)) return t(`choose.${code}`, { file });
  // It may be a slip of the pen, so its place is given.
  if (code === 'unknown-symbol')
    return t('choose.unknown', { line, column, symbol: valueIn(error, 'found') ?? '' });
  return code.startsWith('choose-') ? t('choose.ask') : explain(error);
}

/**
 * @param {Message | undefined} message
 * @param {string} name
 */
const valueIn = (message, name) => message?.values?.find(([key]) => key === name)?.[1];
