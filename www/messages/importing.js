/** The words for reading and writing levels, which load with the importers. */

import { addWords } from '../i18n.js';
import en from './en/importing.json';
import core from './zh/core-formats.json';
import zh from './zh/importing.json';

addWords({ en, zh: { ...zh, ...core } });
