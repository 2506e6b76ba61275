import { catalogue } from '../../src/platform/text/catalogue.ts';
import { en } from './en.ts';

export const say = catalogue({ en });
