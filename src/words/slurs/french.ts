import { forms, type SlurList } from './slur-list.ts';

export const french: SlurList = {
  masked: [
    ...forms(
      `bamboula bicot boche bougnoul bougnoule chinetoque chintok chleuh chleuhe crouillat enjuivé enjuivée espingouin
      feuj fiotte gouine lope lopette métèque moricaud moricaude mulâtre mulâtresse négraille nègre négresse négrillon
      négrillonne négro négroïde niakoué niaquoué pédé polaque rital ritale romanichel romanichelle romano schleu
      tafiole tantouse tantouze tarlouse tarlouze travelo triso youpin youpine youtre`,
      '- s',
    ),
  ],
  withheld: forms('crouille gogol macaque mongol mongolien mongolienne pédale raton tapette', '- s'),
  harmless: forms('dyke fagot homo lez retard retardate sambo tard', '- s'),
  derived: /^ENJUIV|^NEGRERIE|^SCHLEUE/,
};
