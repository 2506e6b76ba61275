// Help for a player who is stuck.

import { positionFor } from '../../core/board/game.ts';
import { findBestWords } from '../../core/graph/find-words.ts';
import { ANY_TILE } from '../../core/graph/pattern.ts';
import { shuffled } from '../../core/random.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import type { Tile } from '../../core/tiles/tile-sets.ts';
import { inGuild } from '../../platform/db/guilds.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import type { Services } from '../../platform/feature.ts';
import { deleteNotes } from '../../platform/posts/outbox.ts';
import { everydayGraph } from '../../words/built-in.ts';
import { loadLexicon, loadList } from '../lexicon/index.ts';
import { isBarred } from '../racks/index.ts';
import { isPractice } from './board-game.ts';
import { type Preview, preview, type Refused, type Seated, seatIn, turnIn } from './moves.ts';

export interface RackPage {
  readonly seated: Seated;
  readonly offersShortWords: boolean;
}

/** An upload is never handed back out, and under a challenge rule knowing the words is part of the game. */
export async function rackPageIn(services: Services, actor: Actor, id: string): Promise<Result<RackPage, Refused>> {
  const seated = await seatIn(services, actor, id);
  if (!seated.ok) return seated;
  const list = seated.value.game.challenge === 'void' && (await loadList(services, actor.guildId, seated.value.set));
  return ok({ seated: seated.value, offersShortWords: Boolean(list && !list.uploadId) });
}

export function shuffledRack({ random }: Services, { seated }: RackPage): Tile[] {
  return shuffled(seated.rack, random);
}

export async function shortWordsIn(services: Services, actor: Actor, id: string): Promise<Result<string[], Refused>> {
  const page = await rackPageIn(services, actor, id);
  if (!page.ok) return page;
  if (!page.value.offersShortWords) return fail({ code: 'no-short-words' });
  if (await isBarred(services, actor)) return fail({ code: 'no-look-ups' });
  const { set, offered } = await loadLexicon(services, actor.guildId, page.value.seated.set);
  const { best } = findBestWords(set, offered, { rack: [], pattern: [ANY_TILE, ANY_TILE] }, set.alphabet.length ** 2);
  return ok(best.map(({ word }) => word).sort((a, b) => a.localeCompare(b)));
}

export async function hintIn(services: Services, actor: Actor, id: string): Promise<Result<Preview, Refused>> {
  const turn = await turnIn(services, actor, id);
  if (!turn.ok) return turn;
  const seated = turn.value;
  const { contest, game, set, player } = seated;
  if (!isPractice(contest)) return fail({ code: 'moved-on' });
  const { offered: graph } = await loadLexicon(services, actor.guildId, set);
  const hint = await services.engine.hint({
    set,
    graph,
    everyday: everydayGraph(set),
    position: positionFor(game, player),
  });
  const placed =
    'play' in hint ? await preview(services, seated, { word: hint.play.tiles, at: hint.play.start }) : undefined;
  return placed?.ok ? placed : fail({ code: 'no-hint' });
}

/** The subject of the note that shows a game's hint. */
export function hintNote({ id }: Seated): string {
  return `${id}/hint`;
}

/** Deletes the hint's message, so that its Confirm is not taken for a newer preview's. Says whether there was one. */
export async function dropHint(services: Services, seated: Seated): Promise<boolean> {
  const { contest } = seated;
  return isPractice(contest) && inGuild(services, contest.guildId, (change) => deleteNotes(change, hintNote(seated)));
}
