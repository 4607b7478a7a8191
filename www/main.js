/** Loads the core and the language, then starts the lab, or says why it cannot. */

import { startLab } from './app/start.js';
import { loadCore } from './core.js';
import { loadLanguage, t } from './i18n.js';
import { showError, showLoadError } from './ui/notices.js';

async function main() {
  const worded = loadLanguage();
  try {
    await loadCore().finally(() => worded);
  } catch (error) {
    if (typeof WebAssembly !== 'object') return showError(t('page.no-webassembly'));
    return showError(t('page.core-failed', { detail: String(error) }));
  }
  if ((await worded) !== 'asked') showLoadError();
  if ((await worded) !== 'none') await startLab();
}

main();
