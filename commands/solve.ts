import {
  analysisRefusal,
  MAX_POSITION_LENGTH,
  SOLVE,
  solutionView,
  solveAgain,
  solveGiven,
} from '../src/features/analysis/index.ts';
import { type Call, either } from '../src/platform/discord/call.ts';
import { action, type Command, onPick, onPress } from '../src/platform/discord/command.ts';
import { file, integer, text } from '../src/platform/discord/options.ts';
import { tiles } from './shared/options.ts';

async function show(call: Call, id: string, chosen: number): Promise<void> {
  const solved = await solveAgain(call.services, call.caller, id);
  await (solved.ok ? call.replace(solutionView(solved.value, chosen)) : call.reply(analysisRefusal(solved.problem)));
}

export const solve: Command = {
  name: 'solve',
  scope: 'anywhere',
  action: action({ position: text(MAX_POSITION_LENGTH), file, turn: integer(1, 500), tiles }, async (values, call) => {
    await call.defer('private');
    const solved = await solveGiven(call.services, call.caller, values);
    await call.reply(either(solved, (solution) => solutionView(solution, 0), analysisRefusal));
  }),
  reactions: [
    onPress(SOLVE, ({ id, chosen }, call) => show(call, id, chosen)),
    onPick(SOLVE, ({ id }, call, chosen) => show(call, id, Number(chosen) || 0)),
  ],
};
