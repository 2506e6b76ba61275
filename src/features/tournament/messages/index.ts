import { catalogue } from '../../../platform/text/catalogue.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { es } from './es.ts';
import { fr } from './fr.ts';

export const say = catalogue({ en, fr, es, de });
