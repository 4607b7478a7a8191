/** The words of Search, which load with its code. */

import { addWords } from '../i18n.js';
import en from './en/search.json';
import zh from './zh/search.json';

addWords({ en, zh });
