// The child process of `prepareBuiltInList`: packs the language whose code is its argument.
import { LANGUAGES } from '../languages/index.ts';
import { cacheFolder, graphFiles } from '../paths.ts';
import { packLanguage } from './pack-language.ts';

const language = LANGUAGES.find(({ code }) => code === process.argv[2]);
if (!language) throw new Error(`No built-in list has the code ${process.argv[2]}`);
packLanguage(language, graphFiles(language, cacheFolder()));
