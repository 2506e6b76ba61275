import { catalogue } from '../../../platform/text/catalogue.ts';
import { en } from './en.ts';

export const say = catalogue({ en });
