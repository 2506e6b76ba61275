import { forms, type SlurList } from './slur-list.ts';

const MASCULINE = '- a owi em u e y i ów om ami ach owie';

export const polish: SlurList = {
  masked: [
    ...forms('czarnuch pedzi żydłak kacap szwab ciapak', MASCULINE),
    ...forms('ciapat', 'y a e ą ego emu ej ym ych ymi'),
    ...forms('pedzi', 'o'),
    ...forms('lesb', 'a y ie ę ą o om ami ach'),
    ...forms('żydk żółtk', 'owi iem ów'),
    ...forms('żydk', 'a u i om ami ach owie'),
    ...forms(
      'kacapie szwabie żydek żółtek żydłakiem żydłacy ciapaci pedalstwo pedalstwa pedalstwu pedalstwem pedalstwie',
    ),
    ...forms('pedalsk', 'i a ie ą iego iemu iej im ich imi'),
  ],
  withheld: [
    ...forms('murzyn pedał cwel parch', MASCULINE),
    ...forms('ciot', '- a y ę ą o om ami ach'),
    ...forms('murzyn', 'ie ek ka ki kę ką ko ce kom kami kach ku kowi kiem ków'),
    ...forms('pedale'),
  ],
  harmless: forms('abo fag fagot homo jap japie paki retard sambo'),
  derived: /^(CZARNUCH|KACAP|NEGROID|NEGROW|NEGROM$|PEDALS[CKT]|ŻYDŁA|SZWAB(?!A[CS]))/,
};
