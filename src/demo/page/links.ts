import { element, onClick } from './dom.ts';
import type { Viewer } from './viewer.ts';

/** A link into this server is followed in the page, as Discord does. Any other opens a tab. */
export function link(url: string, viewer: Viewer, ...label: (Node | string)[]): HTMLElement {
  const anchor = element('a', { href: url, target: '_blank', rel: 'noreferrer' }, ...label);
  const [, channelId, messageId] = /^https:\/\/discord\.com\/channels\/\d+\/(\d+)(?:\/(\d+))?$/.exec(url) ?? [];
  if (!channelId) return anchor;
  return onClick(anchor, (event) => {
    event.preventDefault();
    if (channelId !== viewer.channelId && viewer.places.some(({ id }) => id === channelId)) viewer.open(channelId);
    // After the channel has laid itself out and scrolled to its end.
    requestAnimationFrame(() => setTimeout(() => document.getElementById(`message-${messageId}`)?.scrollIntoView()));
  });
}
