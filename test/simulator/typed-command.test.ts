import { expect, test } from 'vitest';
import { readCommand } from '../../src/demo/typed-command.ts';

const option = (type, name, more = {}) => ({ type, name, description: 'x', ...more });
const options = [
  option(3, 'word', { required: true, max_length: 20, name_localizations: { fr: 'mot' } }),
  option(4, 'racks', { min_value: 1, max_value: 10 }),
  option(5, 'private'),
  option(6, 'opponent'),
  option(3, 'tiles', { choices: [{ name: 'French tiles', value: 'fr' }] }),
];
const setting = {
  bot: { id: '1', name: 'Triple Word' },
  members: [{ id: '2', name: 'Blue' }],
  commands: [option(1, 'game', { name_localizations: { fr: 'partie' }, options: [option(1, 'new', { options })] })],
};

test.each([
  ['/game new word:zebra', { word: 'zebra' }],
  [' /GAME  new zebra racks: 3', { word: 'zebra', racks: 3 }],
  ['/partie new mot:été', { word: 'été' }],
  ['/game new word:a b note: c private:False', { word: 'a b note: c', private: false }],
  ['/game new opponent:@triple word word:x', { opponent: { userId: '1' }, word: 'x' }],
  ['/game new x tiles:french tiles', { word: 'x', tiles: 'fr' }],
])('%s is read', (line, values) => {
  expect(readCommand(line, setting, 'fr')).toEqual({ kind: 'slash', path: 'game new', values });
});

test.each([
  ['/nothing', 'no command /nothing'],
  ['/game', '/game new'],
  ['/game new', 'needs word'],
  ['/game new wrod:x', 'no option wrod'],
  ['/game new word:x word:y', 'twice'],
  ['/game new x racks:1.5', 'whole number'],
  ['/game new x racks:11', 'at most 10'],
  ['/game new x opponent:@Nobody', '@Blue'],
  [`/game new ${'x'.repeat(21)}`, 'at most 20'],
])('%s is refused', (line, cause) => {
  expect(() => readCommand(line, setting, 'en-US')).toThrow(cause);
});
