import { forms, type SlurList } from './slur-list.ts';

/** Any Swedish noun takes a genitive S. */
const withGenitives = (words: string[]): string[] => forms(words.join(' '), '- s');

export const swedish: SlurList = {
  masked: withGenitives([
    ...forms('blatt svartskall lappjävl', 'e en ar arna'),
    ...forms('tattar zigenar', 'e en na'),
    ...forms('neger nigger', '- n'),
    ...forms('negr niggr', 'er erna ar arna'),
    ...forms('hottentott mulatt negress', '- en er erna'),
    ...forms('guling', '- en ar arna'),
    ...forms('zigenersk', 'a an or orna'),
    ...forms('negerboll', '- en ar arna'),
    ...forms('bögjävel bögjäveln bögjävlar lappjävel lappjäveln'),
  ]),
  withheld: withGenitives([
    ...forms('fjoll flat trans', 'a an or orna'),
    ...forms('krympling', '- en ar arna'),
    ...forms('mongo'),
  ]),
  harmless: forms('gammat homo mick nig sambo spik', '- s'),
  // NEGERA is to negate.
  derived: /^NEGER(?!A(R|S|T|TS|D|DE|DES|NDE)?$|ING)|^(BLATTE|NEGROID|NIGGER|SVARTSKALL|TATTAR|ZIGEN)/,
};
