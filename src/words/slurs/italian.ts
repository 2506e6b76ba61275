import { forms, type SlurList } from './slur-list.ts';

export const italian: SlurList = {
  masked: [
    ...forms('negr negrett mulatt zingar', 'o i a e'),
    ...forms('culatton polenton ricchion terron', 'e i a'),
    ...forms('mongoloid negroid', 'e i'),
    ...forms(
      'checca checche crucca crucche crucchi crucco froce froci frocia frocie frocio negracci negraccio recchione recchioni',
    ),
  ],
  withheld: [...forms('giude handicappat ritardat', 'o i a e'), ...forms('finocchi finocchio spastici spastico')],
  derived: /^ZINGAR/,
};
