import { forms, type SlurList } from './slur-list.ts';

export const catalan: SlurList = {
  masked: [
    ...forms('boller maricon negrat tortiller', 'a es'),
    ...forms(
      'marica mariques maricó xarnega maricons sudaca sudaques xarnec xarnecs xarnego xarnegos xarnegues moraco moracos negrot negrots',
    ),
    ...forms('gavatx', '- a es os'),
  ],
  withheld: [
    ...forms('marieta marietes mongòlic mongòlica mongòlics mongòliques'),
    ...forms('gitanad', 'a es'),
    ...forms('subnormal', '- s'),
  ],
  harmless: forms('abo fagot gammat munt negro retard tard', '- s'),
  derived: /^(MARICO[LN]|GAVATX)/,
};
