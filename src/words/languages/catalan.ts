import { hunspellWords } from '../packing/hunspell.ts';
import { commonWords } from '../packing/package-files.ts';
import type { Language } from './language.ts';

const UNIT_SYMBOL = /\/U1/;

export const catalan: Language = {
  name: 'Catalan',
  code: 'ca',
  sets: ['ca'],
  origin: 'spelling-dictionary',
  packed: 'on-first-use',
  licences: ['dictionary-ca/license'],
  entries: () => hunspellWords('dictionary-ca', UNIT_SYMBOL),
  everyday: () => commonWords('catalan'),
  shortWords: `ah ai al am as au be bo ca ça ce ço cu da de do ec ef eh ei el em en ep es et eu ex fa fe fi ge go ha he
    hi ho ió ix ja jo la li lo ma me mi na ne ni no nu oc oh oi om on or os ou pa pe pi re ro sa se si so ta te to tu
    uc uf ui un ur us ut va ve vi xa xe xo pst`,
  removed: 'abr adm csi dta dte esc esq etc feb nre núm oct pàg pta rda vii',
};
