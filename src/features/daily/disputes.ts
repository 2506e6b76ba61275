// What a dispute needs of the daily. A play's key is its rack's number.
import type { Feature, Services } from '../../platform/feature.ts';
import type { JudgedPlay, Plays } from '../cases/index.ts';
import { layTyped, RACK_MS } from '../racks/index.ts';
import { currentPlay } from './days.ts';
import { countPlay } from './progress.ts';
import { racksSeen } from './rules.ts';
import { type DailyPlay, findPlay, playersOn, racksOf, savePlay, topPlays } from './store.ts';

async function playOf({ db }: Services, { sourceId }: JudgedPlay): Promise<DailyPlay> {
  return (await findPlay(db, { id: sourceId })) as DailyPlay;
}

export const plays: Plays = {
  playersOf: async (services, play) => playersOn(services.db, play.guildId, (await playOf(services, play)).day),
  async wouldTurn(services, disputed) {
    const own = await playOf(services, disputed[0]);
    const rival = (await topPlays(services.db, own.guildId, own.day, 2)).find(({ id }) => id !== own.id);
    const swing = disputed.reduce((sum, { valid, points }) => sum + (valid ? -points : points), 0);
    return rival !== undefined && Math.sign(own.points + swing - rival.points) !== Math.sign(own.points - rival.points);
  },
  async rescore(change, play) {
    const own = await playOf(change, play);
    const words = own.words.map((word, index) =>
      word && String(index + 1) === play.key ? { ...word, valid: play.valid === 1 } : word,
    );
    await savePlay(change, { ...own, words });
    await countPlay(change, { ...own, words });
  },
};

/** A case on a word that the asker's racks make could give a good word away, whether or not they played it. */
export const hiddenUntil: Feature['hiddenUntil'] = async (services, memberId, { word }) => {
  const own = await currentPlay(services, services.guildId, memberId);
  const dealt = own && (await racksOf(services.db, own));
  return dealt && racksSeen(own, dealt).some((rack) => layTyped(rack, word).ok) ? dealt.endsAt + RACK_MS : 0;
};
