/**
 * Share: copies a link to the view in front.
 * @import { App } from './app.js'
 */

import { saveProject } from '../files/save.js';
import { t } from '../i18n.js';
import { button, h } from '../ui/dom.js';
import { showNote } from '../ui/notices.js';
import { openDialog } from '../ui/popups.js';
import { fragmentOf } from './address.js';

/** The longest message that Discord takes; other chat programs allow more. */
const SAFE_LENGTH = 2_000;

/** @param {App} app */
export const linkTo = (app) => location.href.split(/[?#]/)[0] + fragmentOf(app);

/** @param {App} app */
export async function share(app) {
  const link = linkTo(app);
  const offer = button(t('share.file'), () => saveProject(app));
  const copied = `${t('share.copied')} ${t(`share.opens-${app.views.kind.name}`)}`;
  const warning =
    location.protocol === 'file:'
      ? t('share.local')
      : link.length > SAFE_LENGTH && t('share.long', { length: link.length });
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    const text = h('textarea', { readonly: true, rows: 5, 'aria-label': t('share.link') }, link);
    const body = [h('p', {}, t('share.by-hand')), text, warning && h('p', {}, warning, ' ', offer)];
    openDialog({ title: t('share.link'), body });
    return text.select();
  }
  if (warning) showNote(`${copied}\n${warning}`, offer);
  else showNote(copied);
}
