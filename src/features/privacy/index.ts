// Export and deletion of a member's data. Each feature says what it holds, through the registry.
export * from './actions.ts';
export * from './views.ts';
