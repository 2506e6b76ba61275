const COLORS: Record<string, string> = {
  Amber: '#d98e04',
  Blue: '#2f7de1',
  Coral: '#e2664f',
  Fern: '#4c9141',
  Indigo: '#5b4bc4',
  Olive: '#80801f',
  Slate: '#64748b',
  Moderator: '#14857a',
};

export function avatarOf(name: string): string {
  const initial = name === 'Triple Word' ? 'TW' : name.charAt(0);
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><rect width="40" height="40" fill="${COLORS[name] ?? '#d63a32'}"/><text x="20" y="26" text-anchor="middle" font-family="sans-serif" font-weight="bold" font-size="17" fill="#fff">${initial}</text></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(picture)}`;
}

// Set before the components load, or they fetch their default avatars from Discord.
Object.assign(window, { $discordMessage: { avatars: { default: avatarOf('?') } } });
