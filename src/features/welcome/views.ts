import { TILE_SETS } from '../../core/tiles/tile-sets.ts';
import { pictureOf, rackFaces } from '../../pictures/picture.ts';
import { type CommandIds, linkCommands } from '../../platform/discord/command-links.ts';
import { COLORS, type View } from '../../platform/discord/view.ts';
import { playDailyButton } from '../daily/index.ts';
import { setUpButtons } from '../settings/index.ts';
import { say } from './messages/index.ts';

const NAME_IN_TILES = [
  { faces: rackFaces(TILE_SETS.en, [...'TRIPLE']) },
  { faces: rackFaces(TILE_SETS.en, [...'WORD']) },
];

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
      picture: pictureOf(NAME_IN_TILES, t('picture')),
      buttons: [[playDailyButton(locale)], setUpButtons(locale)],
    };
  };
}
