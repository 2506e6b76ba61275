import { type Column, isName } from './columns.ts';
import { type Entry, likeliestDefinition } from './entry.ts';

/** More than the letters of an alphabet, by which words may be grouped. */
const MOST_WRAPPER_KEYS = 40;
/** Comment lines, and the fence around JSON that was copied from a chat. */
const NOT_JSON = /^[ \t]*(\/\/|#|```).*$/gm;

export function looksLikeJson(text: string): boolean {
  return /^\s*(\{\s*["}]|\[\s*["[{\]])/.test(text.slice(0, 4096).replace(NOT_JSON, ''));
}

const isText = (value: unknown): value is string => typeof value === 'string';
const textOf = (value: unknown): string | undefined => (isText(value) ? value : undefined);
const isColumnName = (value: unknown): boolean => isText(value) && value.length < 12;
const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

function field(item: object, name: Column): unknown {
  return Object.entries(item).find(([key]) => isName(key, name))?.[1];
}

function entryOf(item: unknown, line: number): Entry {
  const [word, definition, verdict] = Array.isArray(item)
    ? [item[0], likeliestDefinition(item.slice(1).filter(isText)), item[1]]
    : isObject(item)
      ? [field(item, 'word'), field(item, 'definition'), field(item, 'verdict')]
      : [item];
  // In brackets, so that null and true are reported rather than taken for words.
  if (!isText(word)) return { line, word: `(${JSON.stringify(item).slice(0, 40)})` };
  const isLabels = line === 1 && Array.isArray(item) && item.length > 1 && item.every(isColumnName);
  const heading = isLabels && isName(word, 'word');
  return { line, word, heading, definition: textOf(definition), verdict: JSON.stringify(verdict) };
}

/** The list in a document: itself, its `words`, its groups of words, its longest array, or the keys of a map. */
function itemsOf(document: object): readonly unknown[] | undefined {
  if (Array.isArray(document)) return document;
  const values = Object.values(document);
  const isMap = values.every((value) => typeof value === typeof values[0]);
  // A big object that maps words to something may well have a key WORD.
  if (isMap && values.length > MOST_WRAPPER_KEYS) return Object.entries(document);

  const named = field(document, 'word');
  if (isObject(named)) return itemsOf(named);
  if (isText(named) && (values.length === 1 || field(document, 'definition'))) return [document];
  const arrays = values.filter(Array.isArray).sort((a, b) => b.length - a.length);
  if (arrays.length === values.length) return arrays.flat();
  return arrays[0] ?? (isMap ? Object.entries(document) : undefined);
}

function parse(text: string): object | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function* entriesOf(items: readonly unknown[]): Generator<Entry> {
  for (const [index, item] of items.entries()) yield entryOf(item, index + 1);
}

export function jsonEntries(text: string): Iterable<Entry> | undefined {
  const tidied = (): string => text.replace(NOT_JSON, '').replace(/,(?=\s*[\]}])/g, '');
  // The last try is for JSON Lines.
  const document = parse(text) ?? parse(tidied()) ?? parse(`[${tidied().trim().replace(/\n\s*/g, ',')}]`);
  const items = document && itemsOf(document);
  return items && entriesOf(items);
}
