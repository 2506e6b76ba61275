/** A fault that whoever runs the bot can mend. Its message is the whole story, so no stack is printed. */
export class OperatorError extends Error {}

export function messageOf(error: unknown): string {
  // A refused connection to a host with several addresses has its reasons inside.
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
