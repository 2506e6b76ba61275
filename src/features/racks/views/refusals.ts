import { refusal, type View } from '../../../platform/discord/view.ts';
import { linkTo } from '../../../platform/posts/outbox.ts';
import { lines, showDeadline } from '../../../platform/text/phrases.ts';
import { noListLine } from '../../lexicon/index.ts';
import type { OtherRackOpen, SearchProblem } from '../fair-play.ts';
import { say } from '../messages.ts';
import type { DealProblem } from '../rules/deal.ts';

export type RackProblem = DealProblem | OtherRackOpen | { readonly code: 'already-sealed' };

export function searchRefusal({ code }: SearchProblem): View {
  return refusal(say(code));
}

export function rackRefusal(problem: RackProblem): View {
  return refusal((locale) => {
    const t = say.in(locale);
    switch (problem.code) {
      case 'no-list':
        return t('cannot-deal', { why: noListLine(locale, problem.set) });
      case 'no-rack':
        return t('cannot-deal', { why: t('no-rack', problem.set) });
      case 'rack-open':
        return lines(
          t('rack-open', { when: showDeadline(problem.dueAt) }),
          problem.post?.messageId && linkTo(problem.post, t('go-to-it')),
        );
      case 'already-sealed':
        return t(problem.code);
    }
  });
}
