// The buttons and the form of a rack, which work the same in a duel, the daily and a round.
import type { Result } from '../../src/core/result.ts';
import {
  type Mistyped,
  type OpenRack,
  ownRackView,
  playForm,
  type RackControls,
  type RackRef,
  type RackWord,
  type Submission,
  type Submitted,
  shuffleRack,
} from '../../src/features/racks/index.ts';
import type { Actor } from '../../src/platform/discord/actor.ts';
import type { Call } from '../../src/platform/discord/call.ts';
import { onPress, onSubmit, type Reaction } from '../../src/platform/discord/command.ts';
import type { View } from '../../src/platform/discord/view.ts';

type Services = Call['services'];

interface RackGame<Problem, Played> {
  readonly controls: RackControls;
  rackToPlay(services: Services, actor: Actor, ref: RackRef): Promise<Result<OpenRack, Problem>>;
  play(services: Services, actor: Actor, ref: RackRef, word: Submission): Promise<Result<Played, Problem | Mistyped>>;
  answerSealed(call: Call, played: Played, word: RackWord): Promise<void>;
  refuse(call: Call, ref: RackRef, problem: Problem): Promise<void>;
}

/** In place of the private message that was pressed, so that a rack leaves no trail of them. */
export function showPrivately(
  call: Call,
  view: View,
  { noteSubject }: Pick<OpenRack, 'noteSubject'> = {},
): Promise<void> {
  if (call.isOnPrivateMessage) return call.replace(view);
  return noteSubject ? call.replyWithNote(view, noteSubject) : call.reply(view);
}

function isMistyped(problem: { readonly code: string }): problem is Mistyped {
  return problem.code === 'mistyped';
}

export function rackReactions<Problem extends { readonly code: string }, Played extends Submitted>(
  game: RackGame<Problem, Played>,
): Reaction[] {
  async function play(call: Call, ref: RackRef, submission: Submission): Promise<void> {
    const played = await game.play(call.services, call.actor, ref, submission);
    if (!played.ok) {
      const { problem } = played;
      return isMistyped(problem)
        ? showPrivately(call, ownRackView(problem.open, problem), problem.open)
        : game.refuse(call, ref, problem);
    }
    const { sealed } = played.value.attempt;
    await (sealed
      ? game.answerSealed(call, played.value, sealed)
      : showPrivately(call, ownRackView(played.value, 'second-chance'), played.value));
  }

  return [
    onPress(game.controls.play, async (ref, call) => {
      const open = await game.rackToPlay(call.services, call.actor, ref);
      await (open.ok ? call.ask(playForm(open.value)) : game.refuse(call, ref, open.problem));
    }),
    onPress(game.controls.shuffle, async (ref, call) => {
      const open = await game.rackToPlay(call.services, call.actor, ref);
      await (open.ok
        ? showPrivately(call, ownRackView(shuffleRack(call.services, open.value)), open.value)
        : game.refuse(call, ref, open.problem));
    }),
    onSubmit(game.controls.play, (ref, call, { word = '' }) => play(call, ref, { typed: word })),
    onPress(game.controls.playAnyway, ({ word, ...ref }, call) => play(call, ref, { typed: word, insists: true })),
  ];
}
