import { forms, type SlurList } from './slur-list.ts';

export const portuguese: SlurList = {
  masked: [
    ...forms('baitola boiola bichona chinoca fufa monhé panasca paneleiro paneleirice sapatona traveco viado', '- s'),
    ...forms('escarumba mongoloide pretalhada', '- s'),
    ...forms('maric sapat', 'ão ões'),
    ...forms('maricas panilas'),
  ],
  withheld: [...forms('crioul mulat retardad', 'o os a as'), ...forms('bicha cafre ciganada judiaria rabeta', '- s')],
  harmless: forms('homo negro sambo', '- s'),
};
