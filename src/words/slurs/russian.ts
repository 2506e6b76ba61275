import { forms, type SlurList } from './slur-list.ts';

export const russian: SlurList = {
  masked: [
    ...forms('жид пидор пидорас хач черномаз', '- а у ом е ы и ов ам ами ах'),
    ...forms('чурк жидовк', 'а и е у ой ам'),
  ],
  withheld: forms('хохол хохлы москаль москали'),
};
