/** Bad input. The `code` is for programs, and the message for people. */
export class TripleWordError extends Error {
  override readonly name = 'TripleWordError';
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}
