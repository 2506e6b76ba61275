import { forms, type SlurList } from './slur-list.ts';

export const turkish: SlurList = {
  masked: [
    ...forms('ibne', '- ler leri lik ce yi ye nin'),
    ...forms('gâvur kıro nonoş puşt', '- lar ları luk'),
    ...forms('çıfıt çıfıtlar çıfıtlık götveren götverenler kıpti oğlancı oğlancılık kulampara'),
  ],
  withheld: forms('çingene çingenece çingenelik kâfir kızılbaş kızılbaşlık moskof zenci zenciler'),
  harmless: forms('dikey fagot'),
  derived: /^(ÇİNGENELEŞ|GAVUR|KULAMPARA)/,
};
