import { withDate } from '../../../platform/db/members.ts';
import type { PersonalData } from '../../../platform/feature.ts';

export const personalData: PersonalData = {
  async read({ db }, { id }) {
    const asked = db
      .selectFrom('cases')
      .select(['number', 'tiles', 'word', 'reason', 'at', 'ending'])
      .where('memberId', '=', id);
    const joined = db
      .selectFrom('caseJoins')
      .innerJoin('cases', 'cases.id', 'caseJoins.caseId')
      .select(['number', 'caseJoins.at'])
      .where('caseJoins.memberId', '=', id);
    const evidence = db.selectFrom('evidence').select(['reason', 'at']).where('memberId', '=', id);
    const disputed = db
      .selectFrom('judgedPlays')
      .select(['game', 'word', 'revealedAt as at'])
      .where('disputedBy', '=', id);
    const imports = await db.selectFrom('imports').select('rulings').where('memberId', '=', id).execute();
    return {
      cases: (await asked.orderBy('number').execute()).map(withDate),
      joinedCases: (await joined.execute()).map(withDate),
      evidence: (await evidence.orderBy('number').execute()).map(withDate),
      disputedPlays: (await disputed.execute()).map(withDate),
      waitingAppeals: await db.selectFrom('appealDrafts').select('reason').where('memberId', '=', id).execute(),
      waitingImports: imports.map(({ rulings }) => JSON.parse(rulings)),
    };
  },
  async forget({ db }, { id }) {
    for (const table of ['cases', 'evidence'] as const)
      await db.updateTable(table).set({ reason: null }).where('memberId', '=', id).execute();
    for (const table of ['caseJoins', 'appealDrafts', 'imports'] as const)
      await db.deleteFrom(table).where('memberId', '=', id).execute();
  },
};
