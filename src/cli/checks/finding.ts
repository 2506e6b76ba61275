/** One line of the doctor's report. A failure's text says how to mend it. */
export interface Finding {
  readonly level: 'ok' | 'note' | 'failure';
  readonly text: string;
}

export const passed = (text: string): Finding => ({ level: 'ok', text });
export const note = (text: string): Finding => ({ level: 'note', text });
export const failure = (text: string): Finding => ({ level: 'failure', text });

const LABELS = { ok: 'ok  ', note: 'note', failure: 'FAIL' };

export function lineOf({ level, text }: Finding): string {
  return `${LABELS[level]}  ${text}`;
}

export function warningsIn(findings: readonly Finding[]): Finding[] {
  return findings.filter(({ level }) => level !== 'ok');
}
