/** The words of Routes, which load with its code. */

import { addWords } from '../i18n.js';
import en from './en/routes.json';
import zh from './zh/routes.json';

addWords({ en, zh });
