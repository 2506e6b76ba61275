// The buttons, forms and menu of a turn.

import type { Result } from '../../src/core/result.ts';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import {
  challengeOrAsk,
  challengeQuestion,
  confirmPlay,
  disputeQuestion,
  dropHint,
  exchange,
  exchangeForm,
  exchangeRefusal,
  exchangeTurnIn,
  GAME,
  gameRefusal,
  hintIn,
  hintNote,
  hintView,
  type Moved,
  movedView,
  passQuestion,
  playForm,
  preview,
  previewView,
  type Refused,
  rackPageIn,
  rackView,
  readProposal,
  resignQuestion,
  type Seated,
  seatIn,
  shortWordsIn,
  shortWordsView,
  shuffledRack,
  simpleMove,
  turnIn,
  typedIn,
  unpackWord,
  unseenView,
  wordRefusal,
} from '../../src/features/game/index.ts';
import { type Call, either } from '../../src/platform/discord/call.ts';
import { onPick, onPress, onSubmit, type Reaction } from '../../src/platform/discord/command.ts';
import type { View } from '../../src/platform/discord/view.ts';

async function withSeat(
  call: Call,
  finding: Promise<Result<Seated, Refused>>,
  answer: (seated: Seated) => Promise<void>,
): Promise<void> {
  const seated = await finding;
  await (seated.ok ? answer(seated.value) : call.reply(gameRefusal(seated.problem)));
}

/** One private message carries a whole turn, so that they do not pile up under the board. */
function tell(call: Call, view: View): Promise<void> {
  return (call.isOnPrivateMessage ? call.replace : call.reply)(view);
}

/** A refusal comes beside the message, so that a second click cannot wipe out what the first one said. */
async function report(call: Call, moving: Promise<Result<Moved, Refused>>): Promise<void> {
  const moved = await moving;
  await (moved.ok ? tell(call, movedView(moved.value)) : call.reply(gameRefusal(moved.problem)));
}

export const turnReactions: Reaction[] = [
  onPress(GAME.rack, async ({ id }, call) =>
    call.reply(either(await rackPageIn(call.services, call.actor, id), rackView, gameRefusal)),
  ),
  onPress(GAME.shuffle, async ({ id }, call) => {
    const page = await rackPageIn(call.services, call.actor, id);
    await (page.ok
      ? call.replace(rackView(page.value, shuffledRack(call.services, page.value)))
      : call.reply(gameRefusal(page.problem)));
  }),
  onPress(GAME.unseen, async ({ id }, call) =>
    call.reply(either(await seatIn(call.services, call.actor, id), unseenView, gameRefusal)),
  ),
  onPress(GAME.shortWords, async ({ id }, call) =>
    call.reply(either(await shortWordsIn(call.services, call.actor, id), shortWordsView, gameRefusal)),
  ),
  onPress(GAME.hint, async ({ id }, call) => {
    const hint = await hintIn(call.services, call.actor, id);
    if (!hint.ok) return call.reply(gameRefusal(hint.problem));
    await dropHint(call.services, hint.value.seated);
    await call.replyWithNote(hintView(hint.value), hintNote(hint.value.seated));
  }),

  onPress(GAME.play, ({ id }, call) =>
    withSeat(call, turnIn(call.services, call.actor, id), (seated) => call.ask(playForm(seated))),
  ),
  onPress(GAME.retry, ({ id }, call) =>
    withSeat(call, turnIn(call.services, call.actor, id), (seated) =>
      call.ask(playForm(seated, typedIn(call.pressedEmbed))),
    ),
  ),
  onSubmit(GAME.play, ({ id }, call, { word = '', at }) =>
    withSeat(call, turnIn(call.services, call.actor, id), async (seated) => {
      const proposal = readProposal(seated.set, { word, at });
      const placed = proposal.ok ? await preview(call.services, seated, proposal.value) : proposal;
      const view = placed.ok ? previewView(placed.value) : wordRefusal(seated, placed.problem, { word, at });
      // The message that was pressed may be the hint itself, or out of sight above it.
      await ((await dropHint(call.services, seated)) ? call.reply(view) : tell(call, view));
    }),
  ),
  onPick(GAME.place, ({ id, step, word }, call, at) =>
    withSeat(call, turnIn(call.services, call.actor, id, step), async (seated) => {
      const placed = await preview(call.services, seated, {
        word: unpackWord(seated.set, word),
        at: undefined,
      });
      await call.replace(placed.ok ? previewView(placed.value, at) : gameRefusal({ ...placed.problem, seated }));
    }),
  ),
  onPress(GAME.confirm, ({ word, at, ...turn }, call) =>
    report(call, confirmPlay(call.services, call.actor, turn, word, at)),
  ),

  onPress(GAME.exchange, ({ id }, call) =>
    withSeat(call, exchangeTurnIn(call.services, call.actor, id), (seated) => call.ask(exchangeForm(seated))),
  ),
  onPress(GAME.retryExchange, ({ id }, call) =>
    withSeat(call, exchangeTurnIn(call.services, call.actor, id), (seated) =>
      call.ask(exchangeForm(seated, typedIn(call.pressedEmbed).word)),
    ),
  ),
  onSubmit(GAME.exchange, async (turn, call, { tiles = '' }) => {
    const moved = await exchange(call.services, call.actor, turn, tiles);
    await tell(call, moved.ok ? movedView(moved.value) : exchangeRefusal(moved.problem, tiles));
  }),
  onPress(GAME.askDispute, ({ tiles, word }, call) => call.reply(disputeQuestion(TILE_SETS[tiles], word))),

  onPress(GAME.askPass, ({ id }, call) =>
    withSeat(call, turnIn(call.services, call.actor, id), (seated) => call.reply(passQuestion(seated))),
  ),
  onPress(GAME.askResign, ({ id }, call) =>
    withSeat(call, seatIn(call.services, call.actor, id), (seated) => call.reply(resignQuestion(seated))),
  ),
  onPress(GAME.pass, (turn, call) => report(call, simpleMove(call.services, call.actor, turn, 'pass'))),
  onPress(GAME.resign, (turn, call) => report(call, simpleMove(call.services, call.actor, turn, 'resign'))),
  onPress(GAME.challenge, async (turn, call) => {
    const pressed = await challengeOrAsk(call.services, call.actor, turn);
    await call.reply(
      either(pressed, (done) => ('made' in done ? movedView(done) : challengeQuestion(done)), gameRefusal),
    );
  }),
  onPress(GAME.confirmChallenge, (turn, call) =>
    report(call, simpleMove(call.services, call.actor, turn, 'challenge')),
  ),
  onPress(GAME.letStand, (turn, call) => report(call, simpleMove(call.services, call.actor, turn, 'accept'))),
];
