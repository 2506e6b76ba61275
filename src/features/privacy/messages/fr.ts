import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const fr: Translation<typeof en> = {
  exported: 'Voilà tes données\nLe fichier contient tout ce que j’ai gardé sur toi, tous serveurs confondus.',
  confirm:
    'Supprimer tes données ?\nJ’oublierai ton nom, ton identifiant et les motifs que tu as écrits, sur tous les serveurs. C’est définitif.\n- Tu perds par forfait tes duels et parties en cours.\n- Tu disparais des classements. Les anciens résultats et décisions restent, sans ton nom.\n- Les messages que j’ai déjà publiés restent.',
  delete: 'Supprimer',
  deleted: 'Tes données sont supprimées\nReviens quand tu veux, tu repartiras de zéro.',
};
