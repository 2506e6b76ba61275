import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const fr: Translation<typeof en> = {
  exported: 'Tes données\nLe fichier contient tout ce que j’ai enregistré sur toi, sur tous les serveurs.',
  confirm:
    'Supprimer tes données ?\nCela efface ton identifiant, ton nom et tes motifs de tout ce que j’ai enregistré, sur tous les serveurs, et c’est irréversible. Tes résultats et tes décisions restent sous forme anonyme, hors des classements. Tu perds par forfait tout duel ou partie en cours. Les messages déjà publiés restent.',
  delete: 'Supprimer',
  deleted:
    'Tes données sont supprimées\nTon identifiant, ton nom et tes motifs ont disparu de tout ce que je conserve. Si tu rejoues, tu repars de zéro.',
};
