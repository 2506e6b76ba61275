import { forms, type SlurList } from './slur-list.ts';

export const dutch: SlurList = {
  masked: [
    ...forms('bosneger geitenneuker kaffer neger nikker roetmop zandneger', '- s tje tjes'),
    ...forms('negerin bosnegerin mulattin', '- nen netje netjes'),
    ...forms('flikkertje mongooltje poepchinees spleetoog spleetoogje kutmarokkaan', '- s'),
    ...forms(
      'hottentotten koelie koelies kutmarokkanen mulat mulatten poepchinezen roetmoppen smous smousen smouzen spleetogen',
    ),
  ],
  withheld: [
    ...forms('flikker mietje zigeuner zwartje', '- s'),
    ...forms('mof moffen moffin moffinnen mongolen mongool zigeunerin zigeunerinnen'),
  ],
  harmless: forms('fagot hebe homo jaap munt sambo', '- s'),
  // NEGEREN is to ignore.
  derived: /^(BOS)?NEGER(?!EN|ING|D|IJ)|^NEGERD[AO]|NEGERS?$|^(NIKKER|ROETMOP|SMOU[SZ]|KOELIE)/,
};
