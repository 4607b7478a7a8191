/** The words of terrain analysis, which load with Search and with Routes. */

import { addWords } from '../i18n.js';
import en from './en/analysis.json';
import zh from './zh/analysis.json';

addWords({ en, zh });
