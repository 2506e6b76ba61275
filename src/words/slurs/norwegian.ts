import { forms, type SlurList } from './slur-list.ts';

export const norwegian: SlurList = {
  masked: [...forms('neger nigger pakkis svarting guling', '- en e er ene ne'), ...forms('negre negrene')],
  withheld: forms('sigøyner soper', '- en e ne'),
  harmless: forms('fag homo sambo spik', '- s'),
};
