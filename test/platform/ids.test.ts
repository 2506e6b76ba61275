import { expect, test } from 'vitest';
import { arg } from '../../src/platform/discord/controls.ts';
import { indexByKind } from '../../src/platform/ids.ts';
import { handlePosts, postKind } from '../../src/platform/posts/kinds.ts';
import { deadlineKind } from '../../src/platform/schedule/kinds.ts';

test('an id gives its arguments back, with their types', () => {
  const turn = postKind('turn', { id: arg.text, number: arg.whole }, 'turn');
  expect(turn({ id: 'a', number: 3 })).toEqual({ kind: 'turn', postId: 'a/turn/3' });
  expect(turn.parse('a/turn/3')).toEqual({ id: 'a', number: 3 });
  expect(deadlineKind('window', { sourceId: arg.text }).parse('a/2')).toEqual({ sourceId: 'a/2' });
});

test('a kind that is declared twice stops the start', () => {
  const declare = () => handlePosts({ card: postKind('card', { id: arg.text }) }, { card: { draw() {} } });
  expect(() => indexByKind([...declare(), ...declare()])).toThrow('card is declared twice');
});
