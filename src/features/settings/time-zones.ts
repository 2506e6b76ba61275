import { cleanText } from '../../core/tiles/spelling.ts';

/** What people mean by an abbreviation, likeliest first. Intl would take BST for Dhaka, and EST for a zone with no summer time. */
const ABBREVIATIONS: Readonly<Record<string, string>> = {
  'BST WET WEST': 'Europe/London Europe/Lisbon Europe/Dublin',
  'CET CEST MET': 'Europe/Berlin Europe/Paris Europe/Madrid',
  'EET EEST': 'Europe/Athens Europe/Helsinki Europe/Kyiv',
  MSK: 'Europe/Moscow',
  'ET EST EDT': 'America/New_York America/Toronto',
  'CT CST CDT': 'America/Chicago America/Mexico_City Asia/Shanghai',
  'MT MST MDT': 'America/Denver America/Phoenix',
  'PT PST PDT': 'America/Los_Angeles America/Vancouver',
  'AST ADT': 'America/Halifax America/Puerto_Rico',
  'BRT ART': 'America/Sao_Paulo America/Argentina/Buenos_Aires',
  IST: 'Asia/Kolkata Europe/Dublin Asia/Jerusalem',
  'JST KST': 'Asia/Tokyo Asia/Seoul',
  'AET AEST AEDT': 'Australia/Sydney Australia/Brisbane',
  'NZST NZDT NST': 'Pacific/Auckland America/St_Johns',
  'WAT CAT EAT SAST': 'Africa/Lagos Africa/Johannesburg Africa/Nairobi',
};

/** Intl keeps the old spellings. */
const RENAMED: Readonly<Record<string, string>> = {
  'Europe/Kiev': 'Europe/Kyiv',
  'Asia/Calcutta': 'Asia/Kolkata',
  'Asia/Saigon': 'Asia/Ho_Chi_Minh',
  'Asia/Katmandu': 'Asia/Kathmandu',
  'Asia/Rangoon': 'Asia/Yangon',
  'America/Godthab': 'America/Nuuk',
  'Atlantic/Faeroe': 'Atlantic/Faroe',
  'Africa/Asmera': 'Africa/Asmara',
};

/** The names of zones have no accents: São Paulo is Sao_Paulo. */
const tidy = (typed: string): string => cleanText(typed).normalize('NFD').replace(/\p{M}/gu, '').replace(/\s+/g, '_');

function meantBy(typed: string): string[] {
  return (
    Object.entries(ABBREVIATIONS)
      .find(([names]) => names.split(' ').includes(typed.toUpperCase()))?.[1]
      .split(' ') ?? []
  );
}

export function zonesLike(typed: string): string[] {
  const part = tidy(typed).toLowerCase();
  const named = ['UTC', ...Intl.supportedValuesOf('timeZone')].filter((zone) =>
    `${zone} ${RENAMED[zone] ?? ''}`.toLowerCase().includes(part),
  );
  return [...new Set([...meantBy(part), ...named.map((zone) => RENAMED[zone] ?? zone)])];
}

/** What to offer for a name that was refused. EST does not mean Creston, though it is a part of it. */
export function likelyZones(typed: string): string[] {
  const meant = meantBy(tidy(typed));
  return meant.length > 0 ? meant : zonesLike(typed).slice(0, 3);
}

/** The official spelling of a time zone's name, or undefined if there is no such zone. */
export function parseTimeZone(typed: string): string | undefined {
  const timeZone = tidy(typed);
  const isAbbreviation = meantBy(timeZone).length > 0 || /^(?!GMT)[A-Z]{2}T$/i.test(timeZone);
  // Only newer versions of Node take an offset, and a stored zone must work on all of them.
  if (isAbbreviation || !/^[a-z]/i.test(timeZone)) return undefined;
  try {
    const { timeZone: official } = new Intl.DateTimeFormat('en-US', { timeZone }).resolvedOptions();
    return RENAMED[official] ?? official;
  } catch {
    return undefined;
  }
}
