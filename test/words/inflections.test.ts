import { expect, test } from 'vitest';
import { inflectionsOf } from '../../src/words/inflections.ts';

test.each([
  'YEET YEETS YEETED YEETING',
  'STAN STANS STANNED STANNING',
  'VAPE VAPES VAPED VAPING',
  'DOX DOXES DOXED DOXING',
  'QUIZ QUIZZES QUIZZED QUIZZING',
  'SQUAT SQUATS SQUATTED SQUATTING',
  'CARRY CARRIES CARRIED CARRYING',
  'PLAY PLAYS PLAYED PLAYING',
  'TIE TIES TIED TYING',
  'AGREE AGREES AGREED AGREEING',
  'GLUE GLUES GLUED GLUING',
  'DYE DYES DYED DYEING',
  'PANIC PANICS PANICKED PANICKING',
  'VISIT VISITS VISITED VISITING',
  'WISH WISHES WISHED WISHING',
])('%s', (line) => {
  const [word, ...forms] = line.split(' ');
  expect(inflectionsOf(word)).toEqual(forms);
});
