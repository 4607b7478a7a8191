/** Loads the core, then starts the lab, or says why it cannot. */

import { startLab } from './app/start.js';
import { loadCore } from './core.js';
import { t } from './i18n.js';
import { showError } from './ui/notices.js';

if (typeof WebAssembly === 'object') {
  loadCore().then(startLab, (error) => showError(t('page.core-failed', { detail: String(error) })));
} else {
  showError(t('page.no-webassembly'));
}
