import { fail, ok, type Result } from '../../core/result.ts';
import { DEFINITION_COLUMN, type Entry, WORD_COLUMN } from './entry.ts';
import type { FileProblem } from './problems.ts';

/** Comment lines, and the fence around JSON that was copied from a chat. */
const NOT_JSON = /^[ \t]*(\/\/|#|```).*$/gm;

export function looksLikeJson(text: string): boolean {
  return /^\s*(\{\s*["}]|\[\s*["[{\]])/.test(text.slice(0, 4096).replace(NOT_JSON, ''));
}

const isText = (value: unknown): value is string => typeof value === 'string';
const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

function field(item: object, name: RegExp): unknown {
  return Object.entries(item).find(([key]) => name.test(key.trim()))?.[1];
}

function entryOf(item: unknown, line: number): Entry {
  const [word, definition] = Array.isArray(item)
    ? [item[0], item.slice(1).findLast(isText)]
    : isObject(item)
      ? [field(item, WORD_COLUMN), field(item, DEFINITION_COLUMN)]
      : [item];
  // In brackets, so that null and true are reported rather than taken for words.
  if (!isText(word)) return { line, word: `(${Array.isArray(item) ? 'list' : item === null ? 'null' : typeof item})` };
  const heading = line === 1 && WORD_COLUMN.test(word) && isText(definition) && DEFINITION_COLUMN.test(definition);
  return { line, word, heading, definition: isText(definition) ? definition : undefined };
}

/** The list in a document: the document itself, its `words`, its one array, or its keys. */
function itemsOf(document: object): readonly unknown[] {
  if (Array.isArray(document)) return document;
  const values = Object.values(document);
  const named = field(document, WORD_COLUMN);
  const arrays = values.filter(Array.isArray);
  // A big object that maps words to something may well have a key WORD.
  const isWrapper = values.length < 20;
  if (isWrapper && isObject(named)) return itemsOf(named);
  if (isWrapper && arrays.length === 1) return arrays[0] as unknown[];
  return isWrapper && isText(named) ? [document] : Object.entries(document);
}

function parse(text: string): object | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function jsonEntries(text: string): Result<Iterable<Entry>, FileProblem> {
  const tidied = (): string =>
    text
      .replace(NOT_JSON, '')
      .replace(/,(?=\s*[\]}])/g, '')
      .trim();
  // The last try is for JSON Lines.
  const document = parse(text) ?? parse(tidied()) ?? parse(`[${tidied().replace(/\n\s*/g, ',')}]`);
  if (!document) return fail('broken-json');
  function* entries(items: readonly unknown[]): Generator<Entry> {
    for (const [index, item] of items.entries()) yield entryOf(item, index + 1);
  }
  return ok(entries(itemsOf(document)));
}
