import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const fr: Translation<typeof en> = {
  dispute: 'Réclamer',
  allow: 'Admettre',
  reject: 'Rejeter',
  appeal: 'Faire appel',
  withdraw: 'Retirer',
  import: 'Importer',
  'add-evidence': 'Argumenter',
  'all-evidence': 'Arguments ({n})',
  'allow-these': 'Les admettre aussi',

  'case-title': 'Dossier #{number} : {word}',
  'appeal-title': 'Dossier #{number} : {word} (appel)',
  asked: 'Demandé par {name} le {date}',
  'at-stake': 'En jeu',
  stake: '{name} : {points}',
  'would-turn':
    '{stake} ; cela changerait{game, select, duel { l’issue du duel} round { l’issue de la manche} daily { la première place du jour} other { le résultat}}',
  'the-bot': 'Mon propre mot',
  'see-play': 'Voir le coup',
  'see-case': 'Voir le dossier',
  'list-says': 'Selon la liste de mots',
  definition: 'Définition',
  'no-definition': 'Aucune trouvée.',
  score: 'Score',
  appealed: 'La décision en appel',
  'ruling-in-force': 'Décision en vigueur pour les autres coups',
  'earlier-ruling': 'Décision précédente',
  'evidence-from': 'Argument de {name}',
  ruling: 'Décision',
  why: 'Pourquoi',
  reason: 'Motif',
  'since-then': 'Depuis',
  waiting: '⏳ En attente de la modération. Le dossier expire {lapses}.',
  hidden: '🔒 Seuls toi et la modération le voyez avant la fin de la journée, {until}.',
  'ended.withdrawn': 'Aucune : le dossier a été retiré.',
  'ended.lapsed': 'Aucune : le dossier a expiré après 14 jours.',
  'new-case': 'Nouveau : {title}',
  'new-case-where': '{link} · La modération peut aussi trancher depuis `/ruling open`.',
  'new-hidden': 'Nouveau : Dossier #{number}',
  'new-hidden-where':
    'Son mot est caché jusqu’à la fin de la journée. La modération peut trancher depuis `/ruling open`.',
  'your-word': 'Ton mot',

  'made.allow': '✅ Admis par {name} le {date}',
  'made.reject': '❌ Rejeté par {name} le {date}',
  'made.remove': '↩️ Décision levée par {name} le {date}',
  'in-case': '{line}, dans le dossier #{number}',
  'is.allow': '{word} est admis',
  'is.reject': '{word} est rejeté',
  'is.remove': 'La décision sur {word} est levée',
  several: '{n} mots sont{verdict, select, allow { admis} other { rejetés}}',
  'ruling-holds': 'La décision vaut sur ce serveur jusqu’à ce que la modération la change avec `/ruling`.',
  'list-decides': 'La liste de mots fait de nouveau foi. Les résultats ne changent pas.',
  'left-open':
    '⚖️ La décision ne compte pas là où elle avantagerait la personne qui l’a prise : quelqu’un d’autre de la modération doit trancher {cases}.',
  inflections:
    'Les formes régulières ne sont pas encore valables : {words}. Admets-les toutes ci-dessous, ou certaines avec `/ruling set`.',
  'in-force': 'Décisions en vigueur',
  history: 'Décisions sur {word}',
  'ruling-number': 'Décision {number}',
  'newest-first': 'Page {page}, du plus récent au plus ancien',
  'oldest-first': 'Page {page}, du plus ancien au plus récent',
  'open-cases': 'Dossiers ouverts',
  'no-cases': 'Aucun dossier ouvert\nRien n’attend la modération. `/dispute` ouvre un dossier.',
  'no-rulings': 'Aucune décision en vigueur\nDemandes-en une avec `/dispute`.',
  'no-history': 'Aucune décision sur ce mot\nLa liste de mots fait foi. Demande une décision avec `/dispute`.',
  exported:
    'Toutes les décisions de ce serveur\nLe fichier commence par les plus anciennes, et inclut celles remplacées ou levées. `/ruling import` sait le lire.',

  'note.open': 'réclamation en cours',
  'note.allowed': 'admis par décision',
  'note.rejected': 'rejeté par décision',
  'note.removed': '{note}, levée depuis',
  'which-word': 'Sur quel mot porte ta réclamation ?\n{words}',
  'pick-word': 'Choisis un mot',
  'choice.own': 'Le tien : il rapporterait {points}',
  'choice.other': 'Celui d’un autre membre : il a rapporté {points}',
  'play-follows': 'Cette décision s’applique au coup.',
  'may-appeal': 'Si tu la trouves erronée, tu peux faire appel.',
  'open-already': '{title} est déjà ouvert',
  'play-joined': 'Le coup est joint au dossier, et suivra sa décision.',
  'one-ruling': 'Une seule décision tranchera pour tout le monde.',
  'joined.added': 'Ton motif a été ajouté aux arguments.',
  'joined.evidence-full': 'Ton motif n’a pas été ajouté : le dossier a déjà ses 20 arguments.',
  'joined.own-evidence-full': 'Ton motif n’a pas été ajouté : tu as déjà donné deux arguments.',
  'passed-on': 'Ta réclamation est retirée\nLe dossier reste ouvert, car celle d’un autre membre en dépend.',

  'form.allow-title': 'Admettre {word}',
  'form.reject-title': 'Rejeter {word}',
  'form.evidence-title': 'Argument : {word}',
  'form.appeal-title': 'Appel : {word}',
  'form.why': 'Pourquoi ?',
  'form.why-hint': 'Tout le monde le verra, dans le dossier et dans l’historique du mot.',
  'form.evidence': 'Que doit savoir la modération ?',
  'form.evidence-hint': 'Tout le monde le verra. Une adresse web devient un lien.',
  'form.appeal': 'En quoi la décision est-elle erronée ?',
  'form.appeal-hint': 'Tout le monde le verra. Un seul appel par mot tous les 30 jours.',

  advice: 'Donne un mot en lettres uniquement, comme `word:glomf`.',
  'too-many-words':
    'Trop de mots\nTranche pour {most} mots au plus à la fois, ou mets-les dans un fichier pour `/ruling import`.',
  'too-many-cases':
    'Tu as trois dossiers ouverts\nAttends que la modération en tranche un parmi {cases}, ou retires-en un, puis redemande.',
  'appealed-lately':
    'Ce mot a fait l’objet d’un appel récent\nUn seul appel par mot tous les 30 jours : le prochain dès le {date}.',
  'bad-reason': 'Ce motif ne convient pas\nDonne un motif de 1 à 500 caractères.',
  'case-closed':
    'Ce dossier est clos\n`/ruling history` montre les décisions sur son mot, et `/dispute` en redemande une.',
  'not-asker': 'Ce n’est pas ton dossier\nSeule la personne qui l’a ouvert peut le retirer.',
  'not-a-player':
    'Tu n’as pas joué ici\nCe bouton est pour les personnes qui ont joué. `/dispute` marche pour n’importe quel mot.',
  'nothing-to-dispute':
    'Tu n’as rien à réclamer\nPendant 24 heures, ce bouton sert pour ton mot s’il n’était pas valable, ou pour celui d’un autre membre s’il l’était, sauf réclamation déjà faite. `/dispute` marche pour n’importe quel mot.',
  'ruling-changed':
    'Les décisions ont changé\nCe bouton ne s’applique plus. `/ruling history` montre où en est un mot.',
  'evidence-full': 'Le dossier est plein\nIl contient 20 arguments.',
  'own-evidence-full': 'Tu as déjà eu la parole\nChaque membre peut donner deux arguments par dossier.',
  'own-interest':
    'Tu as joué ici\nCe verdict t’avantagerait : quelqu’un d’autre de la modération doit le rendre. Tu peux t’incliner avec l’autre bouton.',
  'no-ruling':
    'Aucune décision à lever\nCe mot n’a pas de décision en vigueur. `/ruling list` montre ceux qui en ont une.',
  'not-a-moderator':
    'Seule la modération peut trancher\nIl faut la permission Gérer les messages, ou le rôle de modération choisi dans les réglages. Demande à la modération, ou utilise `/dispute`.',

  'import.title': 'Importer ces décisions ?',
  'import.not-yet': 'Rien n’a encore changé. Tu as une heure pour tout appliquer avec **Importer**.',
  'import.nothing': 'Le fichier ne changerait rien.',
  'import.unchanged': '{n, plural, one {# décision est} other {# décisions sont}} déjà en vigueur.',
  'import.added': 'Nouvelles : {n, number}',
  'import.reversed': 'Inversées : {n, number}',
  'import.reworded': 'Avec un autre motif : {n, number}',
  imported:
    'Import terminé\n{n, plural, one {# décision a été prise} other {# décisions ont été prises}}. La liste est dans `/ruling list`.',
  'import-gone':
    'Cet import n’est plus en attente\nIl a été appliqué ou remplacé, ou a attendu plus d’une heure. `/ruling import` en lance un autre.',
  'import.refused': 'Ce fichier n’a pas été importé\n{why}\nRien n’a été modifié.',
  'import.no-word-column': 'Le fichier a une colonne de verdicts, mais aucune nommée `word`.',
  'import.needs-verdict':
    'Le fichier n’a pas de colonne nommée `verdict`. Donne l’option `verdict` pour tous ses mots.',
  'import.too-many-rulings':
    'Le fichier a plus de 10 000 décisions. Découpe-le, ou envoie-le comme liste avec `/settings wordlist`.',
  'import.too-big': 'Le fichier dépasse 8 Mio. Découpe-le.',
  'import.bad-verdict': 'La ligne {line} a le verdict « {value} ». Écris `allow` ou `reject`.',
  'import.bad-tiles': 'La ligne {line} a le jeu de lettres « {value} ». Écris son code, par exemple `en`.',
  'import.bad-in-force': 'La ligne {line} a « {value} » sous `in_force`. Écris `yes` ou `no`.',
  'import.reason-too-long': 'Le motif de la ligne {line}, « {value}… », dépasse 500 caractères.',
};
