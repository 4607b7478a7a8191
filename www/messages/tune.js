/** The words of Tune, which load with its code. */

import { addWords } from '../i18n.js';
import en from './en/tune.json';
import zh from './zh/tune.json';

addWords({ en, zh });
