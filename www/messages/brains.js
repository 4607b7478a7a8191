/** The words of Brains, which load with its code. */

import { addWords } from '../i18n.js';
import en from './en/brains.json';
import zh from './zh/brains.json';

addWords({ en, zh });
