import { TILE_SETS } from '../../core/tiles/tile-sets.ts';
import { onSquares, type PictureRow, pictureOf, rackFaces } from '../../pictures/picture.ts';
import { type CommandIds, linkCommands } from '../../platform/discord/command-links.ts';
import { COLORS, type View } from '../../platform/discord/view.ts';
import type { Locale } from '../../platform/text/locales.ts';
import { playDailyButton } from '../daily/index.ts';
import { duelMeButton } from '../duel/index.ts';
import { setUpButtons } from '../settings/index.ts';
import { say } from './messages.ts';

function nameInTiles(locale: Locale): PictureRow[] {
  const tilesOf = (word: string) => rackFaces(TILE_SETS.en, [...word]);
  const squares = [null, null, null, null, null, { of: 'word', times: 3 }] as const;
  return [{ faces: tilesOf('TRIPLE') }, { faces: onSquares(locale, squares, tilesOf('WORD')) }];
}

export function welcomeView(commandIds: CommandIds): View {
  return (locale) => {
    const t = say.in(locale);
    return {
      embed: {
        title: t('title'),
        description: linkCommands(t('purpose'), commandIds),
        footer: { text: t('more') },
        color: COLORS.wood,
      },
      picture: pictureOf(nameInTiles(locale), t('picture')),
      buttons: [[playDailyButton(locale), duelMeButton(locale)], setUpButtons(locale)],
    };
  };
}
