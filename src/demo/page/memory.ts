// What a reload keeps. Each tab has its own, so that two tabs can be two members.
export function recall(key: string): string | undefined {
  return sessionStorage.getItem(key) ?? undefined;
}

export function remember(key: string, value: string): void {
  sessionStorage.setItem(key, value);
}
