// Carries work across a reload, in the tab's own storage. That may be forbidden or full, and then carries nothing.

const keyOf = (name: string): string => `tree-coloring-game ${name}`;

export function stash(name: string, work: unknown): void {
  try {
    sessionStorage.setItem(keyOf(name), JSON.stringify(work));
  } catch {}
}

export function takeStashed<Work>(name: string): Work | null {
  try {
    const stashed = sessionStorage.getItem(keyOf(name));
    sessionStorage.removeItem(keyOf(name));
    return JSON.parse(stashed ?? "null");
  } catch {
    return null;
  }
}
