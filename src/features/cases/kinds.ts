import { arg } from '../../platform/discord/controls.ts';
import { postKind } from '../../platform/posts/kinds.ts';
import { clockKind, deadlineKind } from '../../platform/schedule/kinds.ts';

const onCase = { id: arg.text };

export const POSTS = {
  card: postKind('case', onCase),
  notice: postKind('case-notice', onCase, 'notice'),
  verdict: postKind('case-verdict', onCase, 'verdict'),
};

export const DEADLINES = {
  lapse: clockKind('case-lapse', onCase),
  unhide: deadlineKind('case-unhide', onCase),
  disputeWindow: clockKind('dispute-window', { sourceId: arg.text }),
  draftLapse: deadlineKind('appeal-draft-lapse', { memberId: arg.text }),
  importLapse: deadlineKind('import-lapse', { id: arg.text }),
};
