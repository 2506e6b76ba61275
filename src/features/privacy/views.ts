import { control } from '../../platform/discord/controls.ts';
import { COLORS, danger, notice, refusal, type View, withButtons } from '../../platform/discord/view.ts';
import { withoutOverrides } from '../../platform/text/member-text.ts';
import { say } from './messages.ts';

export const DELETE = control('privacy:delete', {});
export const CONFIRM_DELETE = withButtons(refusal(say('confirm')), (locale) => [
  danger(say('delete')(locale), DELETE.id({})),
]);
export const DELETED = notice(say('deleted'));

export function exportView(data: object): View {
  const file = { name: 'triple-word-data.json', data: Buffer.from(withoutOverrides(JSON.stringify(data, null, 1))) };
  return (locale) => ({ ...notice(say('exported'), COLORS.wood)(locale), file });
}
