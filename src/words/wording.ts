import type { PartOfSpeech } from './wordnet.ts';

const VERB = /^to (?!an? |the |some |that |this )/;
const NOUN = /^(?:an?|the|one|any|anything|something|that which|he who) /;
const ADJECTIVE = /^(?:of|full|like|not|capable|having|pertaining|relating|resembling|containing|consisting)\b/;

const TESTS: Record<PartOfSpeech, (sense: string) => boolean> = {
  noun: (sense) => !VERB.test(sense) && !ADJECTIVE.test(sense),
  verb: (sense) => VERB.test(sense),
  adj: (sense) => !VERB.test(sense) && !NOUN.test(sense),
  adv: () => false,
};

/** Whether a sense is worded as one of this part of speech could be. Only WordNet states its parts. */
export function mayBe(part: PartOfSpeech, sense: string): boolean {
  return TESTS[part](sense);
}
