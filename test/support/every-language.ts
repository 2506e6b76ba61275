// Whatever an end-to-end test makes the bot say is also worded in every other language, and held to Discord's limits.
// A message that does not fit throws inside the bot, whose logged error fails the test.
import { vi } from 'vitest';

async function checks() {
  const { formOf, payloadOf } = await import('../../src/platform/discord/payload.ts');
  const { LOCALES } = await import('../../src/platform/text/locales.ts');
  const { checked, FORM, MESSAGE } = await import('../../src/simulator/limits.ts');
  return {
    async view(view) {
      for (const { picture, ...message } of LOCALES.map((locale) => view(locale))) {
        const undrawn = picture && { ...picture, draw: async () => Buffer.alloc(0) };
        checked(MESSAGE, (await payloadOf({ ...message, picture: undrawn, file: undefined })).body);
      }
    },
    form(form) {
      for (const locale of LOCALES) checked(FORM, formOf(form(locale)));
    },
  };
}

vi.mock('../../src/platform/discord/view.ts', async (original) => {
  const real = await original();
  // Loaded at first use, since it imports the module that is being replaced.
  let check: Awaited<ReturnType<typeof checks>> | undefined;
  return {
    ...real,
    async wordFor(view, ...rest) {
      check ??= await checks();
      await check.view(view);
      return real.wordFor(view, ...rest);
    },
  };
});

vi.mock('../../src/platform/discord/call.ts', async (original) => {
  const [real, check] = [await original(), await checks()];
  return {
    ...real,
    callOf(...args) {
      const call = real.callOf(...args);
      const { ask, replace } = call;
      return Object.assign(call, {
        replace: (view) => check.view(view).then(() => replace(view)),
        async ask(form) {
          check.form(form);
          await ask(form);
        },
      });
    },
  };
});
