import { hunspellWords } from '../packing/hunspell.ts';
import { commonWords } from '../packing/package-files.ts';
import type { Language } from './language.ts';

const ABBREVIATION = /ABR=1/;

export const portuguese: Language = {
  name: 'Portuguese',
  code: 'pt',
  sets: ['pt'],
  origin: 'spelling-dictionary',
  packed: 'on-first-use',
  licences: ['dictionary-pt-pt/license'],
  entries: () => hunspellWords('dictionary-pt-pt', ABBREVIATION),
  everyday: () => commonWords('portuguese'),
  shortWords: `ah ai ao ar as bê cá cê cu da de do eh ei em eu fá fé fi gê há ia ih ir já la lê li lo má me mi mó na né
    ni no nu oh oi os ou pá pé pi pó rã ré ri ró sã se si só tá te ti to tu ué uh ui um vá vê vi vó xá xi xô zê`,
  // The source is European, and these are everyday words in Brazil.
  added: `bunda bundas cadê câmera câmeras celular celulares conosco contato contatos embaixo equipe equipes ônibus pra
    pras pro pros registro registros tchau time times trem trens uau`,
  removed: 'iii vii viii xii xiii xiv xix xvi xvii xviii',
};
