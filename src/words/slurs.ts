// Words that the bot never volunteers, and masks when a member types them. They are offensive.
// The lists are model-labelled, starting from the `cuss` package and WordNet's usage notes. They hold words whose main
// use is to demean a group of people; mere swearing, and words with a common harmless sense, are not here.
import { readTiles } from '../core/tiles/spelling.ts';
import type { TileSet, TileSetKey } from '../core/tiles/tile-sets.ts';

/** Each also with S. They hold for every tile set, since members can type them in any. */
const ENGLISH = `
  abo abbo beaner boche bohunk boong boonga bosche bufty bufties bulldike bulldyke chinaman chinamen chink chinkie
  chinky coolie cooly coon coonass coonasses dago dagoes darkey darkie darky dyke dykey dykier dykiest fag faggier
  faggiest faggot faggotry faggotries faggoty faggy fagot ginzo ginzoes gippo gippoes gollywog golliwog golliwogg gook
  gooky goy goyim goyish greaseball gringa gringo gyp gypo gypped gyppie gypping gyppo gyppy hairyback halfbreed haole
  hebe homo honkey honkie honky hori hunkie injun jap jewed jewing jigaboo kaffer kaffir kafir kanaka kike kraut
  lesbo lez lezes lezz lezzes lezzie lezzy lubra mick mongoloid mulatta mulatto mulattoes munt nance negress negresses
  negro negroes negroid nig niger nigga niggah niggaz nigger niggerdom niggered niggerhead niggering niggerish niggerism
  niggerling niggery nigguh nignog octoroon ofay paki papist peckerwood picaninnies picaninny piccaninnies piccaninny
  pickaninnies pickaninny pikey polack pommie pommy poof poofter poofy pooftah poove quadroon quashee quashie raghead
  redneck redskin retard retardate retarded sambo schvartze schwartze shegetz shemale sheeney sheenie sheeny shicksa
  shiksa shikse shikseh shkotzim shvartze shylock spaz spazz spazzes spic spick spik squarehead squaw tard towelhead
  trannie tranny wetback whitey whities wigga wigger wog woggish wop yid zipperhead
  blackamoor dikey dikier dikiest faggeries faggery goyisch gypper hottentot ladyboy lezza moffie mulattress
  mulattresses muntu negrohead negroidal negroism nitchie octaroon piccanin pooveries poovery poovier pooviest poovy
  reffo skimo spazzed spazzing squawman squawmen`;

const OWN: Partial<Record<TileSetKey, string>> = {
  fr: `bamboula bicot boche bougnoul bougnoule chinetoque gouine lopette métèque moricaud moricaude négresse négrillon
    négrillonne nègre négro
    niakoué pédé rital romanichelle romanichel tafiole tantouse tantouze tarlouse tarlouze travelo youpin youpine youtre`,
  es: 'bollera bujarrón bujarrones marica maricón maricones maricona mariconada negrata panchito sudaca tortillera travelo',
  de: 'kanake kanaken neger negerin schlitzauge schwuchtel schwuchteln spasti zigeuner',
  it: 'frocio froci negra negri ricchione terrone terroni',
  nl: 'neger nikker spleetoog',
  pl: 'ciapaty czarnuch',
  pt: 'paneleiro sapatão traveco viado',
  ca: 'negrata sudaca',
  no: 'neger svarting',
  sv: 'blatte neger svartskalle',
  tr: 'ibne',
  ru: 'жид жиды пидор хач чурка',
};

/** Entries of the English list that are plain words in another language. */
const HARMLESS: Partial<Record<TileSetKey, string>> = {
  fr: 'fagot homo retard tard',
  es: 'fagot negro homo',
  pt: 'negro homo',
  de: 'abo',
  nl: 'fagot homo',
  pl: 'fagot',
  ca: 'fagot tard',
  no: 'fag homo',
  tr: 'fagot',
};

function spellings(set: TileSet, list = ''): string[] {
  return (list.match(/\S+/g) ?? [])
    .flatMap((word) => [word, `${word}s`])
    .flatMap((word) => [word, word.toUpperCase()]) // Turkish reads i and I as different tiles
    .map((word) => readTiles(set, word))
    .filter(({ ignored }) => ignored.length === 0)
    .map(({ tiles }) => tiles.join(''));
}

const bySet = new Map<TileSet, ReadonlySet<string>>();

/** Whole words as the set spells them. Never match parts of words: SPICE and RACCOON are fine. */
export function slursOf(set: TileSet): ReadonlySet<string> {
  const known = bySet.get(set);
  if (known) return known;
  const slurs = new Set([...spellings(set, ENGLISH), ...spellings(set, OWN[set.key])]);
  for (const word of spellings(set, HARMLESS[set.key])) slurs.delete(word);
  bySet.set(set, slurs);
  return slurs;
}

export const neverOffered = slursOf;
