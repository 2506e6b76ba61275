import './avatars.ts';
import '@skyra/discord-components-core';
import type { Setting } from '../protocol.ts';
import { startAppsMenu } from './apps-menu.ts';
import { Composer } from './composer.ts';
import { Feed } from './feed.ts';
import { startHeader } from './header.ts';
import { startPlaces } from './places.ts';
import { Scroller } from './scroller.ts';
import { startTimes } from './times.ts';
import { Viewer } from './viewer.ts';

const setting: Setting = await (await fetch('/setting')).json();
const viewer = new Viewer(setting);
const scroller = new Scroller();
const feed = new Feed(viewer, scroller);
const composer = new Composer(viewer, () => scroller.follow());

startHeader(viewer);
viewer.watch((change) => feed.draw(change));
viewer.watch(() => composer.translate());
startPlaces(viewer);
startTimes(viewer);
startAppsMenu(viewer, () => scroller.follow());
viewer.become(viewer.id);
