import { hunspellWords } from '../packing/hunspell.ts';
import { commonWords } from '../packing/package-files.ts';
import type { Language } from './language.ts';

export const polish: Language = {
  name: 'Polish',
  code: 'pl',
  sets: ['pl'],
  origin: 'spelling-dictionary',
  packed: 'on-first-use',
  licences: ['dictionary-pl/license'],
  entries: () => hunspellWords('dictionary-pl'),
  everyday: () => commonWords('polish'),
  shortWords: `aa ad ag aj al am ar as at au aż ba be bi bo bu by ce ci co da de do dy ee ef eh ej el eł em en eń er es
    eś et ew ez fa fe fi fu gę go gu ha he hę hi hm ho hu id ii il ił im in iw iż ja ją je ka ki ko ku la li lu ma mą me
    mi mu my na ni no nu ny od oh oj ok om on oń oo op or os oś ot oz oż ód ós ów pa pe pi po re ro są se si su ta tą te
    tę to tu ty ud uf ul um ut uu we wu wy xi za ze że brr bzz frr grr hmm mhm prr pst wrr`,
  removed: `abc acc adm adv afr agd aktl amer anat ang asb astr atm azj bibl cit cli cyt dag dalm dekl dep det div
    doc dost dosł dot dypl dyr dyw egz ekg ekol ekon ekum elbl epid erl etc etym ewid ext fab fabr filh fiz fiń geol
    geom germ godz gosp gov hebr hetm hist hrab ibid iii inf insp inst int inż itd itp jęz kbar kbit kcal kdyn kpom max
    mbar med mies muz nacz niem obj obł odc odp opr ppor ppoż proc prod prof proj rozm scil sek sufr sygn tabl teol tydz
    tyg tys uczn ued ukr uniw urz usg uzup vol wew wewn węg wyb wyd wydz wym wys zach zagr zakł zapł zarz zazw zał zewn
    zob łac żarg żoł`,
};
