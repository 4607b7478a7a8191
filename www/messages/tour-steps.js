/** The words of the tour's steps, which load with them. */

import { addWords } from '../i18n.js';
import en from './en/tour-steps.json';
import zh from './zh/tour-steps.json';

addWords({ en, zh });
