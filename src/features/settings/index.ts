// A server's set-up. What it changes is stored by the platform and the features that use it.
export { CLEARABLE, changeSettings, readSetUp } from './actions.ts';
export { SETTINGS } from './controls.ts';
export { zonesLike } from './time-zones.ts';
export * from './views.ts';
