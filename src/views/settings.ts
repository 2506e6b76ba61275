import { channelMention, roleMention } from 'discord.js';
import { FILE_PROBLEMS, SKIP_REASONS } from '../cli/wordlist-messages.ts';
import type { Settings } from '../core/records.ts';
import { TILE_SETS, type TileSet } from '../core/tiles/tile-sets.ts';
import { builtInList } from '../words/built-in.ts';
import type { ListReport } from '../words/upload/pack-list.ts';
import type { FileProblem } from '../words/upload/problems.ts';
import { count, lines, showDate, showText } from './text.ts';
import { COLORS, notice, refusal, type View } from './view.ts';

export const MAX_LIST_NAME_LENGTH = 60;

interface UploadSummary {
  readonly name: string;
  readonly wordCount: number;
  readonly at: number;
}

export const SETTINGS_REFUSALS = {
  'not-a-manager': refusal('That takes Manage Server', 'Ask someone with the Manage Server permission to do it.'),
  'nothing-to-set': refusal(
    'Nothing to change',
    'Pick at least one option, as in `/settings set timezone:Europe/Paris`.',
  ),
  'everyone-role': refusal(
    'Pick a role for moderators',
    'With the everyone role, any member could rule on their own case. Pick a smaller role.',
  ),
  'bad-name': refusal(
    'That name does not fit',
    `Give the list a name of 1 to ${MAX_LIST_NAME_LENGTH} characters, such as \`Club list\`.`,
  ),
};

export function badTimeZone(typed: string): View {
  return refusal(
    'No such time zone',
    `I do not know the time zone “${showText(typed, undefined, 60)}”. Pick one of the suggestions, such as \`America/Chicago\`. Nothing was changed.`,
  );
}

function builtInLine(set: TileSet): string {
  const list = builtInList(set);
  return list ? `The built-in ${list.name} list` : 'None. Upload one with `/settings wordlist`';
}

export function settingsView(title: string, settings: Settings, upload: UploadSummary | undefined): View {
  const set = TILE_SETS[settings.tiles];
  const role = settings.moderatorRoleId ? `, and ${roleMention(settings.moderatorRoleId)}` : '';
  const fields = [
    { name: 'Tiles', value: `${set.name} (\`${set.key}\`)` },
    {
      name: 'Word list',
      value: upload
        ? `${showText(upload.name)}: ${count(upload.wordCount, 'word')}, uploaded on ${showDate(upload.at)}`
        : builtInLine(set),
    },
    { name: 'Moderators', value: `Members with Manage Messages${role}` },
    { name: 'Time zone', value: `\`${settings.timeZone}\`` },
    { name: 'Notices of new cases', value: settings.casesChannelId ? channelMention(settings.casesChannelId) : 'Off' },
  ];
  return { embed: { title, fields, color: COLORS.wood }, private: true };
}

export function uploadView(
  set: TileSet,
  name: string,
  { wordCount, repeats, skipped, firstSkipped }: ListReport,
): View {
  const description = lines(
    `“${showText(name)}” now decides what is a word for ${set.name} tiles. Rulings still come first.`,
    `Took ${count(wordCount, 'word')}${repeats > 0 ? `, leaving out ${count(repeats, 'repeat')}` : ''}. Skipped ${count(skipped, 'line')}.`,
    ...firstSkipped.map(
      ({ line, text, reason }) => `- Line ${line}, “${showText(text, set)}”: ${SKIP_REASONS[reason]}`,
    ),
  );
  return notice('The word list is in use', description);
}

export function uploadRefusal(problem: FileProblem): View {
  return refusal('That file was not taken', `${FILE_PROBLEMS[problem]}\nThe list in use stays as it is.`);
}

export function resetView(set: TileSet, hadUpload: boolean): View {
  return notice(
    hadUpload ? 'The uploaded list is removed' : 'There was no uploaded list',
    `Word list for ${set.name} tiles: ${builtInLine(set)}. Rulings stay.`,
  );
}
