import { arg } from '../../platform/discord/controls.ts';
import { postKind } from '../../platform/posts/kinds.ts';
import { deadlineKind } from '../../platform/schedule/kinds.ts';

const onCase = { id: arg.text };

export const POSTS = {
  card: postKind('case', onCase),
  notice: postKind('case-notice', onCase, 'notice'),
  verdict: postKind('case-verdict', onCase, 'verdict'),
};

export const DEADLINES = {
  lapse: deadlineKind('case-lapse', onCase),
  unhide: deadlineKind('case-unhide', onCase),
  disputeWindow: deadlineKind('dispute-window', { sourceId: arg.text }),
  importLapse: deadlineKind('import-lapse', { id: arg.text }),
};
