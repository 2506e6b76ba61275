import { forms, type SlurList } from './slur-list.ts';

export const german: SlurList = {
  masked: [
    ...forms('kaffer kameltreiber neger nigger spaghettifresser zigeuner', '- n s in innen'),
    ...forms('hottentott kanack kanak kümmeltürk mulatt polack saujud', 'e en in innen'),
    ...forms('itaker schlitzauge schwuchtel', '- n s'),
    ...forms('bimbo fidschi itzig mongo spasti', '- s'),
    ...forms(
      'mongoloid negrid negroid schlitzäugig schwuchtelig verjudet zigeunerhaft zigeunerisch',
      '- e em en er es',
    ),
    ...forms('negerkind negerkuss negerlein negerweib judensau', '- e en er ern es s'),
    ...forms('judensäue negerküsse negerküssen spast spasten untermensch untermenschen'),
  ],
  withheld: [
    ...forms('krüppel rothaut spastiker transe tunte zwitter', '- n s'),
    ...forms('mischling mohr', '- e en s in innen'),
    ...forms('japs japse japsen rothäute rothäuten'),
  ],
  harmless: forms('abo hebe kraut wog', '- s'),
  derived: /^(NEGER|NIGGER|ZIGEUNER|KANAKEN|HOTTENTOTT|MULATTEN)|(NEGER|ZIGEUNER)(N|S|IN|INNEN)?$/,
};
