export function unquote(text: string): string {
  return /^["'“‘].*["'”’]$/s.test(text) ? text.slice(1, -1).trim() : text;
}

/**
 * Cuts "BLORF a small puddle" in two. Prose and phrases also begin with a word, so the line must look like a
 * dictionary's: capitals before lower case, or a dash, a bracket or a number after the word.
 */
export function splitDefinition(cell: string): { word: string; definition?: string } {
  const space = cell.search(/\s/);
  if (space < 0) return { word: cell };
  const [word, rest] = [cell.slice(0, space), cell.slice(space).trim()];
  if (/^[\d.,\s]+$/.test(rest)) return { word };
  const isEntry =
    (word === word.toUpperCase() && /\p{Ll}/u.test(rest)) || word.endsWith(':') || /^[-–—=:] |^[[<{]|\]$/.test(rest);
  return isEntry ? { word: word.replace(/:$/, ''), definition: rest.replace(/^[-–—=:] /, '') } : { word: cell };
}
