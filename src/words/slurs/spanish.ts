import { forms, type SlurList } from './slur-list.ts';

export const spanish: SlurList = {
  masked: [
    ...forms(
      'bollera bujarra machupichu marica maricona mariconada marimacho negrata panchito sudaca tortillera travelo',
      '- s',
    ),
    ...forms('bujarrón maricón', '- es'),
    ...forms('amariconad gabach mariconaz morac sidos', 'o os a as'),
  ],
  withheld: [
    ...forms('gitanada joto judiada mariquita sarasa', '- s'),
    ...forms('mongólic mongol', 'o os a as'),
    ...forms('subnormal mariposón', '- es'),
  ],
  harmless: forms('boche fagot homo nance negro sambo', '- s'),
  derived: /^MARICON|^GABACHAD/,
};
