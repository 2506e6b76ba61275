// Ways between the channel and its threads: a bar at the top, and a button under each starting message.
import { byId, element, onClick } from './dom.ts';
import { recall, remember } from './memory.ts';
import type { Viewer } from './viewer.ts';

function pingsIn(viewer: Viewer, placeId: string): string[] {
  return [...viewer.messages.values()]
    .filter(({ channelId, pinged }) => channelId === placeId && pinged.includes(viewer.id))
    .map(({ id }) => id);
}

function unreadIn(viewer: Viewer, placeId: string): number {
  const key = `read ${viewer.id} ${placeId}`;
  const pings = pingsIn(viewer, placeId);
  const last = pings.at(-1);
  if (last && placeId === viewer.channelId) remember(key, last);
  const read = BigInt(recall(key) ?? 0);
  return pings.filter((id) => BigInt(id) > read).length;
}

export function startPlaces(viewer: Viewer): void {
  const bar = byId('places');
  viewer.watch(() => {
    const { places, channelId } = viewer;
    bar.hidden = places.length === 1;
    byId('welcome').hidden = channelId !== viewer.setting.guild.channelId;
    for (const button of bar.querySelectorAll<HTMLElement>('[data-place]'))
      if (!places.some(({ id }) => id === button.dataset.place)) button.remove();

    for (const [index, { id, name }] of places.entries()) {
      const unread = unreadIn(viewer, id);
      const starter = document.getElementById(`thread-${id}`);
      for (const holder of starter ? [bar, starter] : [bar]) {
        const button =
          holder.querySelector(`[data-place="${id}"]`) ??
          holder.appendChild(
            onClick(
              element(
                'button',
                { type: 'button', 'data-place': id },
                index ? `↳ ${name}` : `# ${name}`,
                element('mark'),
              ),
              () => viewer.open(id),
            ),
          );
        button.ariaPressed = String(id === channelId);
        (button.lastChild as Node).textContent = unread ? `@${unread}` : '';
      }
    }
  });
}
