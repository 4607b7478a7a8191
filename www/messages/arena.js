/** The words of Arena, which load with its code. */

import { addWords } from '../i18n.js';
import en from './en/arena.json';
import zh from './zh/arena.json';

addWords({ en, zh });
